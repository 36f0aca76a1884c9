#include "input/cleaner.h"

#include "base/limits.h"

enum { BEL = 7, ESC = 27 };

/* Each of these takes what belongs to the escape, and returns where the rest starts. A byte that
 * cannot belong to it ends it and is kept, so that a stray ESC hides nothing. */

static const char *after_escape(struct cleaner *cleaner, const char *at)
{
    cleaner->string_length = 0;
    cleaner->state = *at == '['                 ? CLEAN_CSI
                     : *at == ']' || *at == '_' ? CLEAN_STRING
                     : *at == '(' || *at == ')' ? CLEAN_CHARSET
                                                : CLEAN_TEXT;
    return at + (cleaner->state != CLEAN_TEXT || is_one_of(*at, "78=>\\"));
}

static const char *after_csi(struct cleaner *cleaner, const char *at, const char *end)
{
    while (at < end && *at >= '0' && *at <= '?')
        at++;
    if (at == end)
        return at;
    cleaner->state = CLEAN_TEXT;
    return at + (*at >= '@' && *at <= '~');
}

static const char *after_string(struct cleaner *cleaner, const char *at, const char *end)
{
    for (; at < end; at++) {
        if ((unsigned char)*at < ' ' || ++cleaner->string_length > MAX_ESCAPE_STRING) {
            cleaner->state = CLEAN_TEXT;
            return at + (*at == BEL);
        }
    }
    return at;
}

static const char *skip_escape(struct cleaner *cleaner, const char *at, const char *end)
{
    switch (cleaner->state) {
    case CLEAN_ESCAPE:
        return after_escape(cleaner, at);
    case CLEAN_CSI:
        return after_csi(cleaner, at, end);
    case CLEAN_STRING:
        return after_string(cleaner, at, end);
    default:
        cleaner->state = CLEAN_TEXT;
        return at + is_word(*at);
    }
}

struct text cleaner_drop_spelt_colours(struct text line, struct buf *out)
{
    struct text start = TEXT("^[[");
    if (text_find(line, start) == NOT_FOUND)
        return line;
    out->len = 0;
    for (size_t at; (at = text_find(line, start)) != NOT_FOUND;) {
        size_t end = at + start.len;
        while (end < line.len && (is_digit(line.ptr[end]) || line.ptr[end] == ';'))
            end++;
        bool is_colour = end < line.len && is_one_of(line.ptr[end], "mK");
        buf_add(out, text_slice(line, 0, is_colour ? at : end));
        line = text_from(line, end + is_colour);
    }
    buf_add(out, line);
    return buf_text(out);
}

size_t cleaner_run(struct cleaner *saved, const struct simd *simd, struct text bytes, char *out)
{
    /* A copy that no store through `to` can alias stays in registers. */
    struct cleaner cleaner = *saved;
    char *to = out;
    const char *end = bytes.ptr + bytes.len;
    for (const char *at = bytes.ptr; at < end;) {
        if (cleaner.state != CLEAN_TEXT) {
            at = skip_escape(&cleaner, at, end);
        } else if (*at == ESC && end - at > 2 && at[1] == '[') {
            cleaner.state = CLEAN_CSI;
            at = after_csi(&cleaner, at + 2, end);
        } else if (is_control(*at)) {
            cleaner.pending_cr |= *at == '\r';
            cleaner.state = *at++ == ESC ? CLEAN_ESCAPE : CLEAN_TEXT;
        } else {
            if (cleaner.pending_cr && cleaner.mid_line && *at != '\n')
                *to++ = '\r';
            cleaner.pending_cr = false;
            size_t copied = simd->copy_plain(to, at, (size_t)(end - at));
            at += copied;
            to += copied;
            cleaner.mid_line = at[-1] != '\n';
        }
    }
    *saved = cleaner;
    return (size_t)(to - out);
}
