/* Runs every step of data/lessons, and holds every number in their texts to its source. Each
 * dt_assert_says() lists the numbers of a question and its explanation, in order. */

#include "dt-test-asserts.h"
#include "dt-test-lessons.h"

#include <math.h>

#define N_CARDS 52
#define N_RANKS 13
#define N_PAIRS (N_CARDS - 1)

static double
setting (const DtTestWalk *walk, const char *name)
{
  return dt_test_walk_setting (walk, name);
}

/* From the figure's own table. */
static double
cell (const DtTestWalk *walk, const char *row, const char *column)
{
  return dt_test_walk_number (walk, NULL, row, column);
}

static double
count_steps (const DtTestWalk *walk)
{
  g_autoptr (GArray) steps = dt_test_walk_dup_column (walk, NULL, "step");

  return steps->len - 1;
}

/* Cards and positions count from 1. */
static int
find_card (const DtTestWalk *walk, int step, int card)
{
  g_autofree char *order = dt_test_walk_dup_cell (walk, NULL, dt_label ("%d", step).text, "order");
  g_auto (GStrv) cards = g_strsplit (order, " ", -1);

  for (int i = 0; cards[i] != NULL; i++)
    if (g_ascii_strtoll (cards[i], NULL, 10) == card)
      return i + 1;
  g_error ("Card %d is not in %s", card, order);
}

static int
count_rising (const DtTestWalk *walk, int step)
{
  int count = 1;

  for (int card = 1; card < N_CARDS; card++)
    count += find_card (walk, step, card + 1) < find_card (walk, step, card);
  return count;
}

static int
count_separated (const DtTestWalk *walk, int step)
{
  int count = 0;

  for (int card = 1; card < N_CARDS; card++)
    count += find_card (walk, step, card + 1) != find_card (walk, step, card) + 1;
  return count;
}

static int
find_first_return (const DtTestWalk *walk)
{
  int step = 1;

  while (count_rising (walk, step) > 1)
    step++;
  return step;
}

static double
percent_moved (const DtTestWalk *walk, int start, int final)
{
  return 100
         * dt_test_walk_number (walk, "heat-map", dt_label ("%d,%d", start, final).text, "share");
}

/* Adds up @n_cells of the heat map, row by row from its first, taking one in every @stride. */
static double
sum_shares (const DtTestWalk *walk, int n_cells, int stride)
{
  g_autoptr (GArray) shares = dt_test_walk_dup_column (walk, "heat-map", "share");
  double sum = 0;

  for (int i = 0; i < n_cells * stride; i += stride)
    sum += g_array_index (shares, double, i);
  return sum;
}

static double
count_unmoved (const DtTestWalk *walk)
{
  return sum_shares (walk, N_CARDS, N_CARDS + 1);
}

static double
rounds_needed (const DtTestWalk *walk, const char *method, const char *needs)
{
  return cell (walk, dt_label ("%s,%s", method, needs).text, "rounds");
}

static void
check_seven_riffles (DtTestWalk *walk)
{
  double random_rising = (N_CARDS + 1) / 2.0;
  double threshold = 0.5;

  dt_assert_says (walk, 7);

  dt_test_walk_next (walk);
  dt_assert_says (walk, count_rising (walk, 1));

  dt_test_walk_next (walk);
  dt_assert_says (walk, count_steps (walk), count_rising (walk, 1), count_rising (walk, 2),
                  count_rising (walk, 3), random_rising);

  dt_test_walk_next (walk);
  dt_assert_says (walk, setting (walk, "selected-round"), exp2 (5), cell (walk, "gsr,5", "exact"),
                  cell (walk, "gsr,5", "random"));

  dt_test_walk_next (walk);
  g_assert_cmpfloat (cell (walk, "6", "variation"), >, threshold);
  g_assert_cmpfloat (cell (walk, "7", "variation"), <, threshold);
  dt_assert_says (walk, cell (walk, "0", "variation"), cell (walk, "12", "variation"), threshold, 7,
                  cell (walk, "5", "variation"), 5, cell (walk, "6", "variation"), 6,
                  cell (walk, "7", "variation"), 7);

  dt_test_walk_next (walk);
  dt_assert_says (walk, setting (walk, "selected-round"), cell (walk, "gsr,7", "mean"),
                  cell (walk, "gsr,7", "random"));
}

static void
check_overhand (DtTestWalk *walk)
{
  dt_assert_says_no_number (walk);

  dt_test_walk_next (walk);
  dt_assert_says (walk, N_PAIRS, count_separated (walk, 1));

  dt_test_walk_next (walk);
  dt_assert_says (walk, find_card (walk, 2, 1));

  dt_test_walk_next (walk);
  dt_assert_says (walk, setting (walk, "selected-round"), cell (walk, "strip,7", "mean"),
                  cell (walk, "gsr,7", "mean"),
                  100 * (1 - cell (walk, "strip,1", "mean") / N_PAIRS),
                  100 * (1 - cell (walk, "gsr,1", "mean") / N_PAIRS));

  dt_test_walk_next (walk);
  dt_assert_says (walk, setting (walk, "selected-round"), 0.5,
                  100 * sum_shares (walk, N_CARDS / 2, 1));

  dt_test_walk_next (walk);
  dt_assert_says (walk, rounds_needed (walk, "gsr", "exactly"),
                  rounds_needed (walk, "strip", "at-least"));
}

static void
check_perfect_shuffles (DtTestWalk *walk)
{
  double above[5];
  double n_steps = 0;

  dt_assert_says (walk, 8);

  dt_test_walk_next (walk);
  g_assert_cmpint (find_card (walk, 1, 1), ==, 1);
  dt_assert_says_no_number (walk);

  dt_test_walk_next (walk);
  for (int step = 0; step < (int) G_N_ELEMENTS (above); step++)
    above[step] = find_card (walk, step, 2) - 1;
  for (int n_above = 0; n_above < N_CARDS; n_above++)
    g_assert_cmpint (find_card (walk, 1, n_above + 1) - 1, ==,
                     2 * n_above - (2 * n_above > N_PAIRS ? N_PAIRS : 0));
  dt_assert_says (walk, count_steps (walk), above[0], above[1], above[2], above[3], above[4],
                  N_PAIRS);

  dt_test_walk_next (walk);
  dt_assert_says (walk, count_steps (walk), find_first_return (walk), exp2 (8),
                  floor (exp2 (8) / N_PAIRS), N_PAIRS, fmod (exp2 (8), N_PAIRS), N_PAIRS);

  dt_test_walk_next (walk);
  n_steps = count_steps (walk);
  dt_test_walk_vary (walk, "recipe", "faro-in*60");
  dt_assert_says (walk, n_steps, find_first_return (walk));
}

static void
check_nine_methods (DtTestWalk *walk)
{
  g_autoptr (GArray) means = NULL;
  double n_rounds = 0;
  double best = 0;
  double worst = 0;
  int n_methods = 0;

  dt_assert_says (walk, 9);

  dt_test_walk_next (walk);
  means = dt_test_walk_dup_column (walk, NULL, "mean");
  n_rounds = setting (walk, "rounds");
  best = cell (walk, "\"center-load, packet-strip\",10", "mean");
  worst = cell (walk, "packet-strip,10", "mean");
  for (guint last = 10; last < means->len; last += 11, n_methods++)
    g_assert_true (worst <= g_array_index (means, double, last)
                   && g_array_index (means, double, last) <= best);
  dt_assert_says (walk, cell (walk, "tilt,10", "random"), n_methods, n_rounds, best, worst);

  dt_test_walk_next (walk);
  dt_assert_says (walk, n_rounds / setting (walk, "selected-round"), n_rounds,
                  cell (walk, "center-load,10", "mean"), setting (walk, "selected-round"),
                  cell (walk, "\"center-load, packet-strip\",5", "mean"));

  dt_test_walk_next (walk);
  dt_assert_says (walk, setting (walk, "selected-round"), cell (walk, "faro-out,1", "mean"));

  dt_test_walk_next (walk);
  g_assert_cmpfloat (cell (walk, "center-load,at-least,13,13,neighbors", "trials"), >, 0);
  dt_assert_says (walk, n_rounds, rounds_needed (walk, "center-load", "at-least"),
                  rounds_needed (walk, "gsr", "exactly"));
}

static void
check_shuffle_bug (DtTestWalk *walk)
{
  double fair_percent = 100.0 / N_CARDS;
  double n_cards = 0;
  double n_runs = 0;
  double n_orders = 0;
  double n_unmoved = 0;

  dt_assert_says_no_number (walk);

  dt_test_walk_next (walk);
  dt_assert_says_no_number (walk);

  dt_test_walk_next (walk);
  n_cards = setting (walk, "deck");
  n_runs = pow (n_cards, n_cards);
  n_orders = tgamma (n_cards + 1);
  dt_assert_says (walk, n_cards, n_runs, n_orders, n_runs, n_orders, percent_moved (walk, 2, 1),
                  percent_moved (walk, 3, 1));

  dt_test_walk_next (walk);
  dt_assert_says (walk, N_CARDS, 2, percent_moved (walk, 2, 1), fair_percent);

  dt_test_walk_next (walk);
  n_unmoved = count_unmoved (walk);
  dt_assert_frequency (lround (percent_moved (walk, 2, 1) / 100 * setting (walk, "trials")),
                       lround (setting (walk, "trials")), 1.0 / N_CARDS);
  dt_assert_says (walk, fair_percent);

  dt_test_walk_next (walk);
  g_assert_cmpfloat (count_unmoved (walk), ==, 0);
  dt_assert_says (walk, n_unmoved);
}

typedef struct
{
  double least;
  double most;
  double root_mean_square;
} Summary;

static Summary
summarize (const DtTestWalk *walk, const char *column, guint first_row)
{
  g_autoptr (GArray) values = dt_test_walk_dup_column (walk, NULL, column);
  Summary summary = { INFINITY, -INFINITY };
  double sum_of_squares = 0;

  for (guint i = first_row; i < values->len; i++)
    {
      double value = g_array_index (values, double, i);

      summary.least = fmin (summary.least, value);
      summary.most = fmax (summary.most, value);
      sum_of_squares += value * value;
    }
  summary.root_mean_square = sqrt (sum_of_squares / (values->len - first_row));
  return summary;
}

/* The binomial standard deviation, which the runs must bear out. */
static double
get_typical_excess (const DtTestWalk *walk)
{
  double deviation = sqrt (setting (walk, "draws") * (N_RANKS - 1)) / N_RANKS;

  dt_assert_near (summarize (walk, "excess", 0).root_mean_square, deviation,
                  4 * deviation / sqrt (2 * setting (walk, "runs")));
  return deviation;
}

static void
check_large_numbers (DtTestWalk *walk)
{
  Summary summary;
  double n_draws = 0;
  double late_excess = 0;

  dt_assert_says_no_number (walk);

  /* The ranks of the finite shoe come first. */
  dt_test_walk_next (walk);
  summary = summarize (walk, "count", N_RANKS);
  dt_assert_says (walk, N_CARDS, N_CARDS, cell (walk, "A", "count"), summary.least, summary.most);

  dt_test_walk_next (walk);
  dt_assert_says (walk, setting (walk, "draws"), 100 * cell (walk, "A", "share"),
                  100 * cell (walk, "A", "expected"));

  dt_test_walk_next (walk);
  summary = summarize (walk, "share", 0);
  dt_assert_says (walk, setting (walk, "runs"), 100 * summary.least, 100 * summary.most);

  dt_test_walk_next (walk);
  n_draws = setting (walk, "draws");
  late_excess = get_typical_excess (walk);
  dt_test_walk_vary (walk, "draws", "100");
  dt_assert_says (walk, get_typical_excess (walk), setting (walk, "draws"), late_excess, n_draws);

  dt_test_walk_next (walk);
  summary = summarize (walk, "count", 0);
  g_assert_cmpfloat (summary.least, ==, summary.most);
  dt_assert_says (walk, setting (walk, "decks"), summary.most);
}

static void
check_chance_of_blackjack (DtTestWalk *walk)
{
  double one_deck = 0;
  double n_left = N_CARDS - 12;

  dt_assert_says_no_number (walk);

  dt_test_walk_next (walk);
  one_deck = cell (walk, "", "exact");
  dt_assert_near (one_deck, 4.0 / 52 * 16 / 51 * 2, 1e-15);
  dt_assert_says (walk, 10, 4, 52, 16, 51, 2, 100 * one_deck, 1, 1 / one_deck);

  dt_test_walk_next (walk);
  dt_assert_says (walk, setting (walk, "trials"), 100 * cell (walk, "", "exact"),
                  100 * cell (walk, "", "estimate"), 100 * erf (1.96 / G_SQRT2),
                  100 * 1.96 * cell (walk, "", "stderr"), sqrt (100), 100);

  dt_test_walk_next (walk);
  dt_assert_says (walk, setting (walk, "decks"), 100 * cell (walk, "", "exact"), 100 * one_deck);

  dt_test_walk_next (walk);
  dt_assert_near (cell (walk, "", "exact"), 4 / n_left * 16 / (n_left - 1) * 2, 1e-15);
  dt_assert_says (walk, N_CARDS - n_left, 100 * cell (walk, "", "exact"), n_left);
}

static double
percent_of_rounds (const DtTestWalk *walk, int sign_of_gain)
{
  g_autoptr (GArray) gains = dt_test_walk_dup_column (walk, "outcomes", "gain");
  g_autoptr (GArray) shares = dt_test_walk_dup_column (walk, "outcomes", "share");
  double percent = 0;

  for (guint i = 0; i < gains->len; i++)
    if (g_array_index (gains, double, i) * sign_of_gain > 0)
      percent += 100 * g_array_index (shares, double, i);
  return percent;
}

static double
round_to_thousands (double value)
{
  return 1000 * round (value / 1000);
}

static void
check_house_edge (DtTestWalk *walk)
{
  double edge = 0;
  double n_rounds = 0;

  dt_assert_says_no_number (walk);

  dt_test_walk_next (walk);
  dt_assert_says (walk, 10 + 6, setting (walk, "up"), -100 * cell (walk, "hit", "ev"),
                  -100 * cell (walk, "stand", "ev"));

  dt_test_walk_next (walk);
  edge = -cell (walk, "", "exact");
  dt_assert_says (walk, percent_of_rounds (walk, 1), percent_of_rounds (walk, -1));

  dt_test_walk_next (walk);
  dt_assert_says (walk, 100 * edge, setting (walk, "pays"), 2,
                  -100 * dt_test_walk_number (walk, "rules", "pays,1:1", "effect"), 6, 5,
                  -100 * dt_test_walk_number (walk, "rules", "pays,6:5", "effect"));

  dt_test_walk_next (walk);
  n_rounds = setting (walk, "evening");
  dt_assert_says (walk, n_rounds, n_rounds * edge, sqrt (n_rounds) * cell (walk, "", "sd"));

  dt_test_walk_next (walk);
  n_rounds = setting (walk, "rounds");
  dt_assert_says (walk, n_rounds, round_to_thousands (n_rounds * edge),
                  round_to_thousands (sqrt (n_rounds) * cell (walk, "", "sd")));
}

typedef struct
{
  const char *file;
  void (*check) (DtTestWalk *walk);
} Lesson;

static const Lesson lessons[] = {
  { "1-seven-riffles.dovetail", check_seven_riffles },
  { "2-overhand.dovetail", check_overhand },
  { "3-perfect-shuffles.dovetail", check_perfect_shuffles },
  { "4-nine-methods.dovetail", check_nine_methods },
  { "5-shuffle-bug.dovetail", check_shuffle_bug },
  { "6-large-numbers.dovetail", check_large_numbers },
  { "7-chance-of-blackjack.dovetail", check_chance_of_blackjack },
  { "8-house-edge.dovetail", check_house_edge },
};

static void
test_lesson (gconstpointer data)
{
  const Lesson *lesson = data;
  g_autoptr (DtTestWalk) walk = dt_test_walk_begin (lesson->file);

  lesson->check (walk);
}

static void
test_all_are_checked (void)
{
  g_autoptr (GPtrArray) included = dt_lesson_list_included ();

  g_assert_cmpuint (included->len, ==, G_N_ELEMENTS (lessons));
  g_assert_cmpstr (((DtLesson *) included->pdata[0])->title, ==, "Why seven riffles");
}

static void
test_faults_are_found (void)
{
  static const double values[] = { 1000, 0.334 };
  static const struct
  {
    const char *text;
    char decimal_mark;
    const char *fault;
  } cases[] = {
    { "1,000 give 0.33.", '.', NULL },
    { "Mil dão 0,3.", ',', NULL },
    { "1.000 give 0.33.", '.', "“1.000” should be 1000" },
    { "1,000 give 0.34.", '.', "“0.34” should be 0.334" },
    { "1,000 give 0.33 after Seven.", '.', "no check covers “Seven”" },
    { "1,000 give little.", '.', "0.334 is missing" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *fault = dt_test_dup_number_fault (cases[i].text, cases[i].decimal_mark,
                                                         values, G_N_ELEMENTS (values));

      g_assert_cmpstr (fault, ==, cases[i].fault);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/included-lessons/all-are-checked", test_all_are_checked);
  g_test_add_func ("/included-lessons/faults-are-found", test_faults_are_found);
  for (gsize i = 0; i < G_N_ELEMENTS (lessons); i++)
    g_test_add_data_func (dt_label ("/included-lessons/%s", lessons[i].file).text, &lessons[i],
                          test_lesson);
  return g_test_run ();
}
