"""The generator on small programs: a packed one must print what its sources print."""

from compiling import PROGRAMS, WORD_SIZES, CompilingCase
from packer import literals, macros, tokens

PRINTS_PARAMETERS = """
#include <snake/options.h>
static const snk_param table[] = {{"mine.a", 1, 0, 9}, {"mine.b", 0, -1, 1}, {"mine.c", 2.5, 0, 9}};
int main(int argc, char **argv) {
    snk_options options = {0};
    snk_params_add(&options.params, table, 3, NULL);
    if (snk_options_parse(&options, argc, argv, NULL, NULL)) return 2;
    for (int at = 0; at < 3; at++) printf("%g ", options.params.entries[at].value);
}
"""


class Meaning(CompilingCase):
    def check(self, name):
        source = PROGRAMS / name
        packed = self.generate(source)
        for word_size in WORD_SIZES:
            expected = self.succeed(self.compile(source, word_size))
            self.assertEqual(self.succeed(self.compile(packed, word_size)), expected)

    def test_expressions(self):
        self.check("expressions.c")

    def test_statements(self):
        self.check("statements.c")

    def test_structs(self):
        self.check("structs.c")

    def test_files_keep_their_own_statics_macros_and_structs(self):
        part = """#define STEP %d
                  struct state { int %s; }; static struct state state;
                  static int step(void) { return state.%s += STEP; }
                  int %s(void) { step(); return step(); }"""
        sources = [self.write("a.c", part % (1, "x", "x", "a")),
                   self.write("b.c", part % (10, "y", "y", "b")),
                   self.write("main.c", '#include <stdio.h>\nint a(void), b(void);\n'
                                        'int main(void) { printf("%d", a() + b()); }')]
        self.assertEqual(self.succeed(self.compile(self.generate(*sources))), "22")

    def test_drops_what_is_not_reached(self):
        packed = self.generate(self.write("main.c", """
            #include <stdio.h>
            struct options { int loud; };
            void unused(void) { puts("GONE"); } /* GONE */
            static void act(struct options *options) { if (options->loud) puts("GONE"); }
            int main(void) {
                struct options options = {0};
                act(&options), act(&options);
            #pragma omp parallel
            #ifdef SNK_CONTEST
                puts("KEPT");
            #else
                puts("GONE");
            #endif
            }""")).read_text()
        self.assertIn("KEPT", packed)
        self.assertNotIn("GONE", packed)
        self.assertNotIn("pragma", packed)


class Parameters(CompilingCase):
    def setUp(self):
        super().setUp()
        self.source = self.write("main.c", PRINTS_PARAMETERS)

    def test_a_file_becomes_the_defaults(self):
        file = self.write("tuned", "\ufefflibsnake-parameters 1\r\nMINE.A = 7\r\nmine.b,-0.125")
        program = self.compile(self.generate(self.source, "--params", file))
        self.assertEqual(self.succeed(program), "7 -0.125 2.5 ")

    def test_options_stay_on_request(self):
        program = self.compile(self.generate(self.source, "--keep-options"))
        self.assertEqual(self.succeed(program, "--set", "mine.c=3"), "1 0 3 ")

    def test_a_bad_file_is_refused_with_its_line(self):
        file = self.write("tuned", "libsnake-parameters 1\nmine.a 10\n")
        done = self.try_generate(self.source, "--params", file)
        self.assertEqual(done.returncode, 2)
        self.assertIn("line 2: mine.a must be a number from 0 to 9", done.stderr)


class Refusals(CompilingCase):
    def check(self, text, message):
        done = self.try_generate(self.write("main.c", text))
        self.assertEqual(done.returncode, 2)
        self.assertIn(message, done.stderr)
        self.assertFalse((self.folder / "packed.c").exists())

    def test_too_large(self):
        self.check('#include <stdio.h>\nint main(void) { puts("%s"); }' % ("x" * 50000),
                   "over the limit of 50,000")

    def test_compiler_errors_name_the_line(self):
        self.check("int main(void) {\n return missing; }", "main.c:2:")

    def test_no_main(self):
        self.check("int value;", "no source file defines main")

    def test_undefined_function(self):
        self.check("int helper(void); int main(void) { return helper(); }", "helper is used but")

    def test_never_overwrites_a_source(self):
        source = self.write("packed.c", "int main(void) { return 0; }")
        self.assertEqual(self.try_generate(source).returncode, 2)
        self.assertEqual(source.read_text(), "int main(void) { return 0; }")


class Spelling(CompilingCase):
    def test_joined_tokens_split_again(self):
        samples = ["a", "L", "0xe", "1.", ".5", '"s"', "+", "++", "-", "/", "*", "&", "...", "="]
        for left in samples:
            for right in samples:
                self.assertEqual(tokens.split(tokens.join([left, right])), [left, right])

    def test_reals_are_exact_and_short(self):
        for value, text in [(0.0, "0."), (0.5, ".5"), (1000.0, "1e3"), (12.0, "12."),
                            (0.00025, "25e-5"), (1.5e-9, "15e-10"), (2.0 ** 70, None)]:
            self.assertEqual(float(literals.spell_real(value)), value)
            self.assertIn(text, (literals.spell_real(value), None))

    def test_macros_expand_to_the_same_tokens(self):
        program = tokens.split((PROGRAMS / "statements.c").read_text().split("(0)", 1)[1]) * 2
        packed = macros.pack(program, [f"M{serial}" for serial in range(999)], 80)
        self.assertLess(len(packed), 0.7 * len(tokens.join(program)))
        expanded = self.succeed("gcc", "-E", "-P", self.write("packed.c", packed))
        self.assertEqual(tokens.split(expanded), program)
