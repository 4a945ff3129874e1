#include "dt-card-list.h"
#include "dt-test-asserts.h"

static void
test_spellings (void)
{
  static const char *const texts[] = { "10,A,6", "K a 6", " t, A, 6 " };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      DtCardList list;

      g_assert_true (dt_card_list_parse (texts[i], &list, NULL));
      dt_assert_label (dt_card_list_get_text (&list), "10,A,6");
    }
}

static void
test_refusals (void)
{
  static const DtTestRefusal cases[] = { { "10", "two" }, { "10,X", "“X”" }, { "10,10,2", "21" } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (dt_card_list_parse (cases[i].text, &(DtCardList){ 0 }, &error));
      dt_assert_refused (error, cases[i].cause);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/card-list/spellings", test_spellings);
  g_test_add_func ("/card-list/refusals", test_refusals);
  return g_test_run ();
}
