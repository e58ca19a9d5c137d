# Small drivers, each one file.
