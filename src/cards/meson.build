cards_deps = [glib_dep, math_dep]

cards_lib = static_library('cards',
  'dt-battery.c',
  'dt-chance.c',
  'dt-deck.c',
  'dt-exact.c',
  'dt-format.c',
  'dt-gestures.c',
  'dt-grouping.c',
  'dt-hand-methods.c',
  'dt-input.c',
  'dt-laws.c',
  'dt-measure.c',
  'dt-models.c',
  'dt-pile.c',
  'dt-presets.c',
  'dt-random.c',
  'dt-recipe-parser.c',
  'dt-recipe.c',
  'dt-riffle-theory.c',
  'dt-shoe.c',
  'dt-shuffle.c',
  'dt-statistics.c',
  'dt-trace.c',
  c_args: '-DDT_LOCALE_DIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
  dependencies: cards_deps,
)

cards_dep = declare_dependency(
  link_with: cards_lib,
  include_directories: '.',
  dependencies: cards_deps,
)
