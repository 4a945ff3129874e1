blackjack_lib = static_library('blackjack',
  'dt-rules.c',
  'dt-two-cards.c',
  dependencies: cards_dep,
)

blackjack_dep = declare_dependency(
  link_with: blackjack_lib,
  include_directories: '.',
  dependencies: cards_dep,
)
