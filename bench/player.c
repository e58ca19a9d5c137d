#include "player.h"

#include <fcntl.h>
#include <limits.h>
#include <math.h>
#include <snake/hash.h>
#include <snake/random.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <wordexp.h>

char **words_to_argv(const json_t *words) {
    char **argv = must(calloc(json_array_size(words) + 1, sizeof *argv));
    for (size_t index = 0; index < json_array_size(words); index++)
        argv[index] = (char *)json_string_value(json_array_get(words, index));
    return argv;
}

static bool is_regular_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

/* JSON null for what is not a readable file. */
static json_t *hash_file(const char *path) {
    enum { BLOCK = 1 << 16 };
    int descriptor = is_regular_file(path) ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    if (descriptor < 0)
        return json_null();
    char block[BLOCK];
    uint64_t hash = 0;
    for (ssize_t size; (size = read(descriptor, block, sizeof block)) > 0;)
        hash = snk_hash(block, (size_t)size, hash);
    close(descriptor);
    return json_hash(hash);
}

/* The running program cannot change, so it is read once. */
static json_t *hash_own_executable(void) {
    static json_t *hash;
    hash = hash ? hash : hash_file(OWN_EXECUTABLE);
    return json_incref(hash);
}

static bool is_program(const char *path) {
    return is_regular_file(path) && access(path, X_OK) == 0;
}

/* Hashes the program that posix_spawnp would start; JSON null if there is none. */
static json_t *hash_program(const char *name) {
    if (strchr(name, '/'))
        return is_program(name) ? hash_file(name) : json_null();
    for (const char *folder = getenv("PATH"); folder && *folder;) {
        int length = (int)strcspn(folder, ":");
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%.*s%s%s", length, folder, length ? "/" : "", name);
        if (is_program(path))
            return hash_file(path);
        folder += length + (folder[length] == ':');
    }
    return json_null();
}

static const char *program_of(const json_t *player) {
    return json_string_value(json_array_get(json_object_get(player, "command"), 0));
}

/* Scripts, weights and parameter files are as much the player as its executable is. */
static json_t *hash_named_files(const json_t *words) {
    json_t *files = json_object();
    for (size_t index = 1; index < json_array_size(words); index++) {
        const char *path = json_string_value(json_array_get(words, index));
        if (path[0] == '-' && strchr(path, '='))
            path = strchr(path, '=') + 1;
        if (is_regular_file(path))
            json_object_set_new(files, path, hash_file(path));
    }
    return files;
}

snk_status player_check_files(const json_t *player, snk_error *error) {
    const char *program = program_of(player);
    json_auto_t *executable = program ? hash_program(program) : hash_own_executable();
    const char *changed = NULL, *path;
    if (!json_equal(executable, json_object_get(player, "executable")))
        changed = program ? program : "snake-bench";
    const json_t *recorded;
    json_object_foreach(json_object_get(player, "files"), path, recorded) {
        json_auto_t *present = hash_file(path);
        changed = json_equal(present, recorded) ? changed : path;
    }
    if (changed)
        return snk_fail(error, SNK_BAD_INPUT, "%s is not the file that this run began with",
                        changed);
    return SNK_OK;
}

/* Those of our options that a command's words give. It may not be our program, so each option is
 * tried alone, and one that fails changes nothing. */
static snk_options guess_options(const bench_game *game, const json_t *words) {
    snk_options options = game->default_options();
    char **argv = words_to_argv(words);
    for (char **word = argv; word[0] && word[1]; word++) {
        snk_options changed = options;
        int count = strchr(word[1], '=') || !word[2] ? 2 : 3;
        if (strncmp(word[1], "--", 2) == 0 &&
            snk_options_parse(&changed, count, word, NULL, NULL) == SNK_OK)
            options = changed;
    }
    free(argv);
    return options;
}

static snk_status describe_command(const bench_game *game, const arguments *parsed, json_t *words,
                                   json_t *player, snk_error *error) {
    const double shortest_limit = 0.001, longest_limit = 1e6;
    const double limit_per_own_time = 1.25;
    snk_options asked = guess_options(game, words);
    double limit = fmax(game->limit_seconds, asked.seconds * limit_per_own_time);
    long cores = asked.threads ? asked.threads : 1;
    TRY(real_option(parsed, OPTION_LIMIT, shortest_limit, longest_limit, &limit, error));
    TRY(integer_option(parsed, OPTION_CORES, 1, SNK_MAX_THREADS, &cores, error));
    json_object_set(player, "command", words);
    const char *program = program_of(player);
    json_object_update_new(player, json_pack("{s:f, s:i, s:o, s:o}", "limit", limit, "threads",
                                             (int)cores, "files", hash_named_files(words),
                                             "executable", hash_program(program)));
    if (!json_is_null(json_object_get(player, "executable")))
        return SNK_OK;
    if (is_program(program))
        return snk_fail(error, SNK_BAD_ARGUMENT, "'%s' is not on the PATH; try ./%s", program,
                        program);
    return snk_fail(error, SNK_BAD_ARGUMENT, "'%s' is not a program that can be run", program);
}

static snk_status describe_own(const bench_game *game, json_t *words, json_t *player,
                               snk_error *error) {
    snk_options options = game->default_options();
    json_array_insert_new(words, 0, json_string("player"));
    char **argv = words_to_argv(words);
    snk_status status = snk_options_parse(&options, (int)json_array_size(words), argv, NULL, error);
    free(argv);
    TRY(status);
    if (!game->has_policy(options.policy))
        return snk_fail(error, SNK_BAD_ARGUMENT, "%s has no policy '%s'", game->name,
                        options.policy);
    json_t *parameters = json_object();
    for (int index = 0; index < options.params.count; index++) {
        const snk_param *param = &options.params.entries[index];
        json_object_set_new(parameters, param->name, json_real(param->value));
    }
    /* One thread unless asked: the cores go to other games, and --jobs changes no result. */
    json_object_update_new(
        player, json_pack("{s:s?, s:b, s:f, s:I, s:i, s:I, s:o, s:o}", "policy", options.policy,
                          "search", options.search, "time", options.seconds, "simulations",
                          (json_int_t)options.simulations, "threads",
                          options.threads ? options.threads : 1, "seed", (json_int_t)options.seed,
                          "parameters", parameters, "executable", hash_own_executable()));
    return SNK_OK;
}

static snk_status split_words(const char *text, json_t *words, snk_error *error) {
    wordexp_t split;
    int failure = wordexp(text, &split, WRDE_NOCMD);
    if (failure == WRDE_NOSPACE)
        must(NULL);
    if (failure)
        return snk_fail(error, SNK_BAD_ARGUMENT,
                        "cannot split it into words: close each quote, and hand pipes, "
                        "redirections and $(...) to sh -c '...'");
    snk_status status = SNK_OK;
    for (size_t index = 0; index < split.we_wordc && status == SNK_OK; index++)
        status = append_word(words, split.we_wordv[index], error);
    wordfree(&split);
    return status;
}

static json_t *join_words(const json_t *words) {
    json_t *joined = json_string(json_array_size(words) ? "" : "default");
    for (size_t index = 0; index < json_array_size(words); index++) {
        json_auto_t *before = joined;
        joined = json_sprintf("%s%s%s", json_string_value(before), index ? " " : "",
                              json_string_value(json_array_get(words, index)));
    }
    return joined;
}

static snk_status describe(const bench_game *game, const arguments *parsed, const char *text,
                           json_t *player, snk_error *error) {
    json_auto_t *own_words = text ? json_array() : json_copy(parsed->command);
    if (text)
        TRY(split_words(text, own_words, error));
    const char *first = json_string_value(json_array_get(own_words, 0));
    bool is_default = first && strcasecmp(first, "default") == 0;
    bool is_command = first && first[0] != '-' && !is_default;
    if (is_default)
        json_array_remove(own_words, 0);

    /* Our player's own words come last, so that they overrule the shared ones. */
    json_auto_t *words = json_copy(is_command ? own_words : parsed->shared_words);
    json_array_extend(words, is_command ? parsed->shared_words : own_words);
    json_object_set_new(player, "name", join_words(words));
    return is_command ? describe_command(game, parsed, words, player, error)
                      : describe_own(game, words, player, error);
}

snk_status player_describe(const bench_game *game, const arguments *parsed, const char *text,
                           json_t **player, snk_error *error) {
    *player = json_object();
    snk_status status = describe(game, parsed, text, *player, error);
    return text ? blame(text, status, error) : status;
}

bool player_is_command(const json_t *player) {
    return json_object_get(player, "command") != NULL;
}

int player_cores(const json_t *player) {
    return small_field(player, "threads");
}

snk_options player_options(const bench_game *game, const json_t *player) {
    snk_options options = game->default_options();
    options.policy = json_string_value(json_object_get(player, "policy"));
    options.search = json_is_true(json_object_get(player, "search"));
    options.seconds = number_field(player, "time");
    options.simulations = integer_field(player, "simulations");
    options.threads = player_cores(player);
    options.seed = (uint64_t)integer_field(player, "seed");
    for (int index = 0; index < options.params.count; index++) {
        snk_param *param = &options.params.entries[index];
        param->value = number_field(json_object_get(player, "parameters"), param->name);
    }
    return options;
}

snk_options player_options_for_seed(const bench_game *game, const json_t *player, int64_t seed) {
    snk_options options = player_options(game, player);
    options.seed = snk_random_stream(~options.seed, (uint64_t)seed).state;
    return options;
}

snk_params player_parameters(const bench_game *game, const json_t *player) {
    return player_is_command(player)
               ? guess_options(game, json_object_get(player, "command")).params
               : player_options(game, player).params;
}

json_t *player_command(const json_t *player) {
    json_t *words = json_copy(json_object_get(player, "command"));
    const char *name;
    const json_t *value;
    json_object_foreach(json_object_get(player, "parameters"), name, value) {
        json_array_append_new(words, json_string("--set"));
        json_array_append_new(words, json_sprintf("%s=%.15g", name, json_number_value(value)));
    }
    return words;
}
