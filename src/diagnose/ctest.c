#include "diagnose/ctest.h"

#include "diagnose/test_files.h"
#include "diagnose/test_output.h"
#include "parse/tools.h"

static struct held_output *output_of(struct ctest *ctest, uint64_t number)
{
    for (size_t i = 0; i < MAX_PARALLEL_TESTS; i++)
        if (ctest->outputs[i].number == number)
            return &ctest->outputs[i];
    return NULL;
}

/* In a long log the result of a test that passed may be skipped, so its slot is never given up. */
static struct held_output *take_slot(struct ctest *ctest, uint64_t number)
{
    struct held_output *oldest = NULL;
    uint64_t oldest_line = UINT64_MAX;
    for (struct held_output *at = ctest->outputs; at < ctest->outputs + MAX_PARALLEL_TESTS; at++) {
        uint64_t line = at->number ? at->lines.items[at->lines.count - 1].line.number : 0;
        if (line < oldest_line) {
            oldest = at;
            oldest_line = line;
        }
    }
    oldest->number = number;
    oldest->lines.count = 0;
    return oldest;
}

bool ctest_hold_line(struct ctest *ctest, const struct line *line, const struct shape *shape,
                     struct marks marks)
{
    if (!ctest->running || !line->test_number)
        return false;
    if (!line->text.len)
        return true;
    struct held_output *output = output_of(ctest, line->test_number);
    if (!output)
        output = take_slot(ctest, line->test_number);
    if (output->lines.count == MAX_RECORD_LINES)
        lines_thin(&output->lines, 0);
    lines_add(&output->lines, line, shape)->marks = marks;
    return true;
}

static size_t find_waiting(const struct ctest *ctest, struct text name)
{
    for (size_t i = 0; i < ctest->waiting.count; i++)
        if (text_equal(ctest->waiting.items[i].shape.target, name))
            return i;
    return NOT_FOUND;
}

static void give_with_held_output(struct ctest *ctest, const struct record *record,
                                  struct held_output *held)
{
    struct test_output output;
    test_output_start(&output, ctest->marker, record, &ctest->sink);
    for (size_t i = 0; i < held->lines.count; i++)
        test_output_add_line(&output, &held->lines.items[i].line);
    test_output_finish(&output);
    held->number = 0;
}

bool ctest_take_record(struct ctest *ctest, const struct record *record)
{
    const struct record_line *header = record->header;
    if (record->kind != KIND_TEST || !header || header->shape.tool != TOOL_CMAKE)
        return false;
    uint64_t number = ctest_number(header->line.text);
    struct held_output *held = number ? output_of(ctest, number) : NULL;
    if (held && header != record->lines) {
        held->number = 0;
    } else if (held) {
        give_with_held_output(ctest, record, held);
        return true;
    }
    if (find_waiting(ctest, header->shape.target) != NOT_FOUND)
        return true;
    const struct context *context = ctest->marker->context;
    bool has_output =
        record->count > 1 && record->lines[record->count - 1].shape.role != ROLE_CHATTER;
    if (!number || text_has(header->line.text, "***Not Run") || has_output ||
        !context->world.probing || !context->ctest_folder.len ||
        ctest->waiting.count == MAX_TEST_LOGS)
        return false;
    /* Its verdict is on standard error, and may have overtaken this line. */
    ctest->running = true;
    lines_add(&ctest->waiting, &header->line, &header->shape)->marks = header->marks;
    return true;
}

bool ctest_passed(struct ctest *ctest, const struct record_line *result)
{
    struct held_output *held = output_of(ctest, ctest_number(result->line.text));
    if (held)
        held->number = 0;
    size_t index = find_waiting(ctest, result->shape.target);
    if (index != NOT_FOUND)
        lines_remove(&ctest->waiting, index, 1);
    return index != NOT_FOUND;
}

void ctest_end(struct ctest *ctest)
{
    struct buf all = {0};
    if (ctest->waiting.count)
        test_files_read_ctest(ctest->marker->context, &all);
    for (size_t i = 0; i < ctest->waiting.count; i++) {
        struct record_line *header = &ctest->waiting.items[i];
        struct record record = {.kind = KIND_TEST, .lines = header, .count = 1, .header = header};
        struct test_output output;
        struct text own;
        test_output_start(&output, ctest->marker, &record, &ctest->sink);
        if (test_files_find_ctest(buf_text(&all), header, &own))
            test_output_add_file(&output, "LastTest.log", own);
        test_output_finish(&output);
    }
    buf_free(&all);
    ctest->waiting.count = 0;
    ctest->running = false;
    for (size_t i = 0; i < MAX_PARALLEL_TESTS; i++)
        ctest->outputs[i].number = 0;
}

void ctest_release(struct ctest *ctest, struct framer *framer)
{
    for (struct held_output *at = ctest->outputs; at < ctest->outputs + MAX_PARALLEL_TESTS; at++) {
        for (size_t i = 0; at->number && i < at->lines.count; i++) {
            const struct record_line *held = &at->lines.items[i];
            framer_push(framer, &held->line, &held->shape, held->marks);
        }
        at->number = 0;
    }
}

void ctest_free(struct ctest *ctest)
{
    for (size_t i = 0; i < MAX_PARALLEL_TESTS; i++)
        lines_free(&ctest->outputs[i].lines);
    lines_free(&ctest->waiting);
}
