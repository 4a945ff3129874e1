#pragma once

#include "dt-table.h"

/* Every deck, shuffle, measure and set that has a name. */
DtTable *dt_catalog_tabulate (void);
