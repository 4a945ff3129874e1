support_lib = static_library('support',
  'dt-test-asserts.c',
  'dt-test-cards.c',
  'dt-test-experiments.c',
  'dt-test-reference.c',
  dependencies: experiments_dep,
)

support_dep = declare_dependency(
  link_with: support_lib,
  include_directories: '.',
  dependencies: experiments_dep,
)
