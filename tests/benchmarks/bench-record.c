/* Reading a record of the largest size. */

#include "dt-bench.h"
#include "dt-check.h"
#include "dt-test-cards.h"

#define BYTES_PER_ORDER 147

int
main (void)
{
  int n_orders = DT_MAX_FILE_BYTES / BYTES_PER_ORDER;
  g_autofree char *text = dt_test_dup_record (52, "gsr", n_orders - 1, 1);

  g_print ("Reading %d orders (%.1f MB): %.2f CPU seconds\n", n_orders,
           (double) strlen (text) / 1e6,
           dt_bench_experiment (&dt_check_experiment, DT_VALUES ("record", text)));
  return 0;
}
