/* A symbol that the linker did not find. */
#include "starlark/operations.h"

#include "base/path.h"
#include "starlark/access.h"
#include "starlark/attribute.h"
#include "starlark/choice.h"
#include "starlark/globs.h"
#include "starlark/label.h"
#include "starlark/limits.h"
#include "starlark/link.h"
#include "starlark/repository.h"
#include "starlark/sources.h"
#include "starlark/splice.h"
#include "starlark/style.h"
#include "starlark/tree.h"

/* What to do about one symbol. With neither a choice nor an answer, nothing. */
struct link_repair {
    const char *answer;
    struct choice choice;
    struct settlement settlement;
    struct addition addition;
    struct text candidates;
    struct text branch;
};

static bool has_library_user(struct model *model, const struct target *library)
{
    struct label label = label_of_target(library);
    struct packages packages = packages_mentioning(model, &model->main, library->name, "");
    for (size_t i = 0; i < packages.count; i++)
        for (size_t j = 0; j < packages.items[i]->target_count; j++)
            if (target_is_cc_library(packages.items[i]->targets[j]) &&
                attribute_find(model, packages.items[i]->targets[j], "deps", label))
                return true;
    return false;
}

static struct choice choose_for_caller(const struct link *link, const struct symbol *symbol,
                                       const struct targets *libraries)
{
    struct model *model = link->draft->model;
    const struct target *caller = link_caller(link, symbol);
    struct choice choice = choice_make(link->draft, caller, libraries, (struct label){0});
    if (caller == link->linked || !libraries->count)
        return choice;
    /* Which implementation of an interface is linked is for each program to say. */
    const struct target *interface = link_interface(link, symbol);
    bool pluggable = interface && (libraries->count > 1 || choice.verdict != VERDICT_FIT ||
                                   !has_library_user(model, choice.provider));
    if (!pluggable && caller->package->repository == &model->main)
        return choice;
    return choice_make(link->draft, link->linked, libraries, (struct label){0});
}

/* An implementation that only its interface may see is for that to depend on. */
static struct choice choose_library(const struct link *link, const struct symbol *symbol,
                                    const struct targets *libraries)
{
    struct choice choice = choose_for_caller(link, symbol, libraries);
    const struct target *interface =
        choice.verdict == VERDICT_HIDDEN ? link_interface(link, symbol) : NULL;
    if (!interface)
        return choice;
    struct choice inner = choice_make(link->draft, interface, libraries, (struct label){0});
    return inner.verdict == VERDICT_FIT ? inner : choice;
}

/* Whether a word of the condition ends the file's stem or is one of its folders, and no other word
 * denies it. */
static bool is_named_after(struct text file, struct text key)
{
    struct text stem = file_stem(file);
    struct text ending = text_from(stem, text_find_last_char(stem, '_') + 1);
    bool named = false;
    key = text_after(key, ":");
    for (struct text word; text_next_field(&key, '_', &word);) {
        if (word_list_has("no non not without disable disabled off", word))
            return false;
        named |= text_equal(word, ending);
        for (struct text rest = path_folder(file), folder; text_next_field(&rest, '/', &folder);)
            named |= text_equal(word, folder);
    }
    return named;
}

/* The key of an empty branch in the target's srcs that the file is named after, or nothing. */
static struct text emptied_branch(const struct target *target, struct text file)
{
    const struct node *srcs = node_argument(target->call, TEXT("srcs"));
    for (const struct node *node = srcs ? srcs->source->newest : NULL; node; node = node->earlier)
        if (node->kind == NODE_PAIR && srcs->from <= node->from && node->to <= srcs->to &&
            node->right->kind == NODE_LIST && !node->right->items &&
            is_named_after(file, node->left->text))
            return node->left->text;
    return TEXT("");
}

static void repair_by_source(const struct link *link, const struct symbol *symbol,
                             struct link_repair *repair)
{
    struct draft *draft = link->draft;
    struct draft before = *draft;
    const struct target *home = repair->addition.target;
    repair->addition.condition = emptied_branch(home, repair->addition.label.name);
    bool done = attribute_add(draft, &repair->addition);
    if (done && walk_find(&link->walk, label_of_target(home)) == NOT_FOUND) {
        struct choice choice = choose_library(link, symbol, &(struct targets){&home, 1});
        done = text_is(text_of(choice_settle(draft, &choice, "deps", false).answer), "dependency");
    }
    repair->answer = globs_exclude(home->package, repair->addition.label) ? "excluded" : "unlisted";
    if (!done) {
        *draft = before;
        repair->answer = "unlisted-by-hand";
    }
}

static bool has_definer(struct model *model, const struct missing *sought,
                        const struct package *package, const struct node *list)
{
    for (const struct node *item = list->items; item; item = item->next)
        if (labels_have(&sought->definers,
                        label_parse(model, item->text, label_of_package(package))))
            return true;
    return false;
}

/* Other branches of a select() have their own definition, so the source belongs in the one that has
 * none, or in the one that it is named after. */
static void repair_in_branch(const struct link *link, const struct missing *sought,
                             const struct node *branches, struct link_repair *repair)
{
    struct draft *draft = link->draft;
    const struct package *package = repair->addition.target->package;
    const struct node *found = NULL;
    size_t open = 0;
    size_t named = 0;
    struct text stem = file_stem(repair->addition.label.name);
    for (const struct node *pair = branches->items; pair; pair = pair->next) {
        if (pair->right->kind != NODE_LIST ||
            has_definer(draft->model, sought, package, pair->right))
            continue;
        struct text key = text_after(pair->left->text, ":");
        bool alike = (key.len && text_find(repair->addition.label.name, key) != NOT_FOUND) ||
                     is_named_after(repair->addition.label.name, pair->left->text);
        found = alike || !named ? pair : found;
        named += alike;
        open++;
    }
    struct text item = style_label(draft->model, package, repair->addition.label);
    /* The branch of the file's own system may be the one that is missing. */
    bool bound = word_list_has("linux macos mac darwin windows win",
                               text_from(stem, text_find_last_char(stem, '_') + 1));
    bool done =
        ((open == 1 && !bound) || named == 1) &&
        branches->source == draft_source(draft, package->source) &&
        draft_edit(draft, branches->source, splice_add_string(draft->model, found->right, item));
    repair->answer = done ? "for-branch" : "unlisted-by-hand";
    repair->branch = done ? found->left->text : TEXT("");
}

static bool has_option(const struct target *target, struct text option)
{
    struct items options = target_items(target, "linkopts");
    for (size_t i = 0; i < options.count; i++)
        if (text_equal(value_text(options.items[i]), option))
            return true;
    return false;
}

static void add_wrappers(struct model *model, struct repository *repository, struct text option,
                         struct targets *wrappers)
{
    struct packages packages = packages_mentioning(model, repository, option, "");
    for (size_t i = 0; i < packages.count; i++)
        for (size_t j = 0; j < packages.items[i]->target_count; j++) {
            const struct target *target = packages.items[i]->targets[j];
            if (target_is_cc_library(target) && has_option(target, option) &&
                !target_sources(model, target).count)
                targets_add(model, wrappers, target);
        }
}

/* Libraries whose only purpose is to pass the option on: the workspace's own, or else those of
 * other repositories. */
static struct targets find_wrappers(struct model *model, struct text option)
{
    struct targets wrappers = {0};
    add_wrappers(model, &model->main, option, &wrappers);
    for (size_t i = 0, own = wrappers.count; i < model->repository_count && !own; i++)
        if (model->repositories[i]->declared && repository_folder(model, model->repositories[i]))
            add_wrappers(model, model->repositories[i], option, &wrappers);
    return wrappers;
}

static bool lacks_main(const struct link *link)
{
    for (size_t i = 0; i < link->count; i++)
        if (symbol_is_main(&link->sought[i].symbol))
            return true;
    return false;
}

/* A framework such as GoogleTest comes with and without a main(). */
static struct targets wrappers_for(const struct link *link, struct text option)
{
    struct model *model = link->draft->model;
    struct text with_main = model_printf(model, "%.*s_main", TEXT_ARG(option));
    struct targets starting = find_wrappers(model, with_main);
    struct targets all = find_wrappers(model, option);
    struct targets plain = {0};
    for (size_t i = 0; i < all.count; i++)
        targets_add(model, has_option(all.items[i], with_main) ? &starting : &plain, all.items[i]);
    if (starting.count && lacks_main(link))
        return starting;
    return plain.count ? plain : all;
}

/* The library that passes the option to the link in every configuration, or NULL. */
static const struct target *always_passing(const struct link *link, struct text option)
{
    struct walk walk = graph_walk(link->draft->model, link->linked, EDGES_CERTAIN);
    for (size_t i = 0; i < walk.count; i++) {
        struct items options = target_items(walk.steps[i].target, "linkopts");
        for (size_t j = 0; j < options.count; j++)
            if (!options.items[j]->conditional && text_equal(value_text(options.items[j]), option))
                return walk.steps[i].target;
    }
    return NULL;
}

static void repair_by_system(const struct link *link, const struct symbol *symbol,
                             struct link_repair *repair)
{
    struct draft *draft = link->draft;
    struct question *question = draft->question;
    const char *filters =
        arena_string(&draft->model->arena, question_argument(question, "library"));
    struct text library = question->filter(question, symbol->full, filters);
    /* Only for the first symbol, since nm has all libraries to read. */
    if (!library.len && symbol == &link->sought->symbol && !link_declares(link, symbol))
        library = symbol_installed_library(draft->model->workspace, &draft->model->arena, symbol);
    if (!library.len || text_run(library, "_-+.").len < library.len || link_interface(link, symbol))
        return;
    struct text option = model_printf(draft->model, "-l%.*s", TEXT_ARG(library));
    repair->addition = (struct addition){.target = always_passing(link, option), .option = option};
    if (repair->addition.target) {
        repair->answer = "linked-already";
        return;
    }
    for (size_t i = 0; i < link->walk.count; i++)
        if (has_option(link->walk.steps[i].target, option))
            return;
    const struct target *caller = link_caller(link, symbol);
    if (!draft_may_edit(draft, caller->package->source))
        caller = link->linked;
    struct targets wrappers = wrappers_for(link, option);
    struct choice choice = choice_make(draft, caller, &wrappers, (struct label){0});
    repair->addition =
        (struct addition){.target = caller, .attribute = "linkopts", .option = option};
    choice.condition = repair->addition.condition = link_condition(link, caller, symbol);
    if (choice.verdict == VERDICT_FIT) {
        repair->choice = choice;
        repair->settlement = choice_settle(draft, &choice, "deps", false);
    } else if (attribute_add(draft, &repair->addition)) {
        repair->answer = "system-library";
    }
}

/* The link has a framework by a wrapper of -lNAME, and another wrapper has -lNAME_main. */
static void repair_by_starter(const struct link *link, struct link_repair *repair)
{
    struct model *model = link->draft->model;
    struct targets starters = {0};
    for (size_t i = 0; i < size_min(link->walk.count, MAX_SOUGHT); i++) {
        struct items options = target_items(link->walk.steps[i].target, "linkopts");
        for (size_t j = 0; j < options.count; j++) {
            struct text option = value_text(options.items[j]);
            struct text with_main = model_printf(model, "%.*s_main", TEXT_ARG(option));
            struct targets found =
                text_starts(option, "-l") ? wrappers_for(link, option) : (struct targets){0};
            for (size_t k = 0; k < found.count; k++)
                if (has_option(found.items[k], with_main))
                    targets_add(model, &starters, found.items[k]);
        }
    }
    repair->choice = choice_make(link->draft, link->linked, &starters, (struct label){0});
    repair->settlement = choice_settle(link->draft, &repair->choice, "deps", false);
}

/* Whether a library for everyone would get its symbol from one that is made for tests. */
static bool is_stand_in(const struct choice *choice)
{
    struct text rest = choice->provider->name;
    for (struct text word; !access_is_testonly(choice->user) && text_next_field(&rest, '_', &word);)
        if (word_list_has("fake fakes mock mocks stub stubs dummy", word))
            return true;
    return false;
}

/* Whether libraries define the symbol in files of the unlisted one's name, as for other boards or
 * systems, and its target is not one more of them. */
static bool is_alternative(struct model *model, const struct definers *definers)
{
    for (size_t i = 0; i < definers->libraries.count; i++)
        if (target_has_implementation(model, definers->libraries.items[i],
                                      definers->source.label) &&
            target_implements(model, definers->libraries.items[i], definers->source.target))
            return true;
    return false;
}

static struct link_repair find_repair(const struct link *link, const struct missing *sought)
{
    struct link_repair repair = {.candidates = TEXT("")};
    struct definers definers = link_definers(link, sought);
    if (definers.linked || (definers.branches && !definers.claim) ||
        (sought->definers.count && !link_may_want(link, &sought->symbol)))
        return repair;
    struct choice choice = choose_library(link, &sought->symbol, &definers.libraries);
    bool has_library =
        choice.verdict == VERDICT_FIT &&
        (definers.claim < CLAIM_OF_SAME_NAME || is_alternative(link->draft->model, &definers));
    repair.addition = definers.source;
    if (definers.claim && (has_library || text_has(definers.sources, ", "))) {
        repair.answer = "several-sources";
        repair.candidates = definers.sources;
        if (has_library)
            draft_list(link->draft, &repair.candidates,
                       label_text(link->draft->model, label_of_target(choice.named)));
    } else if (definers.branches) {
        repair_in_branch(link, sought, definers.branches, &repair);
    } else if (definers.claim) {
        repair_by_source(link, &sought->symbol, &repair);
    } else if (choice.verdict != VERDICT_NONE) {
        repair.choice = choice;
        repair.settlement = choice_settle(link->draft, &choice, "deps", false);
        if (text_is(text_of(repair.settlement.answer), "dependency") && is_stand_in(&choice))
            repair.settlement.answer = "stand-in";
    } else if (symbol_is_main(&sought->symbol)) {
        if (text_ends(link->linked->kind, "test"))
            repair_by_starter(link, &repair);
    } else {
        repair_by_system(link, &sought->symbol, &repair);
    }
    return repair;
}

static bool is_certain(const struct link_repair *repair)
{
    struct text answer = text_of(repair->answer ? repair->answer : repair->settlement.answer);
    return text_is(answer, "dependency") || text_is(answer, "unlisted") ||
           text_is(answer, "system-library");
}

static struct text item_of(struct model *model, const struct link_repair *repair)
{
    if (!repair->answer)
        return label_text(model, label_of_target(repair->choice.named));
    struct label item = repair->addition.label;
    if (!item.repository)
        return repair->addition.option;
    return model_rule(model, item) ? label_text(model, item) : label_path(model, item);
}

static void answer_repair(const struct link *link, const struct link_repair *repair,
                          const struct missing *sought, struct text others)
{
    struct draft *draft = link->draft;
    if (repair->answer) {
        draft_reply(draft, repair->answer);
        draft_say_node(draft, repair->addition.target->call);
        draft_say_target(draft, "user", repair->addition.target);
        draft_say(draft, "item", item_of(draft->model, repair));
        draft_say(draft, "attribute",
                  repair->addition.edited.len ? repair->addition.edited : TEXT("srcs"));
        draft_say(draft, "candidates", repair->candidates);
        draft_say(draft, "branch", repair->branch);
    } else if (!choice_answer(draft, &repair->choice, repair->settlement)) {
        return;
    }
    draft_say(draft, "symbol", sought->symbol.full);
    draft_say(draft, "others", others);
}

/* The first symbol that has a repair gives the answer. If that is certain, so are those of the
 * others that come with it. */
static void repair_all(const struct link *link)
{
    struct draft *draft = link->draft;
    struct link_repair first = {0};
    size_t at = 0;
    for (; at < link->count && !first.answer && !first.settlement.answer; at++)
        first = find_repair(link, &link->sought[at]);
    struct text others = TEXT("");
    for (size_t i = at; i < link->count && is_certain(&first); i++) {
        struct draft before = *draft;
        struct link_repair repair = find_repair(link, &link->sought[i]);
        if (is_certain(&repair))
            draft_list(draft, &others, item_of(draft->model, &repair));
        else
            *draft = before;
    }
    if (at)
        answer_repair(link, &first, &link->sought[at - 1], others);
}

/* C lets a call of a function that nothing declares get as far as the linker. */
static void suggest_function(const struct link *link)
{
    struct draft *draft = link->draft;
    const struct symbol *symbol = &link->sought->symbol;
    struct label header;
    struct text name = link_nearest_function(link, symbol, &header);
    if (!name.len || link_declares(link, symbol))
        return;
    draft_reply(draft, "misspelt");
    draft_say(draft, "symbol", symbol->full);
    draft_say(draft, "new", name);
    draft_say(draft, "path", label_path(draft->model, header));
}

void provide_symbol(struct draft *draft)
{
    struct link link;
    if (!link_read(&link, draft))
        return;
    for (size_t i = 0; i < link.count; i++) {
        const struct labels *files = &link.sought[i].definers;
        const struct package *package =
            files->count == 1
                ? model_package(draft->model, files->items->repository, files->items->package)
                : NULL;
        if (package && package->whole && globs_answer(draft, package, files->items[0]))
            return;
    }
    repair_all(&link);
    if (!draft->question->answer_count && link.count && !link.sought->definers.count)
        suggest_function(&link);
}
