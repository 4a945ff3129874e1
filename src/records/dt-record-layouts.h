/* The third stage of reading a record: the ways in which its lines may form orders. */

#pragma once

#include "dt-record-draft.h"

/* NULL if the lines cannot be laid out this way. At least one of them has an entry. */
typedef DtDraft *DtLayout (const DtLines *lines);

/* In order of preference, NULL-terminated. The last suits any lines. */
extern DtLayout *const dt_layouts[];
