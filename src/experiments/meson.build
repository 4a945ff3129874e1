experiments_deps = [blackjack_dep, gio_dep]

experiments_lib = static_library('experiments',
  'dt-closeup.c',
  'dt-clumps.c',
  'dt-common-settings.c',
  'dt-comparison.c',
  'dt-draws.c',
  'dt-enough.c',
  'dt-evidence.c',
  'dt-experiment.c',
  'dt-histogram.c',
  'dt-methods.c',
  'dt-milestones.c',
  'dt-odds.c',
  'dt-run.c',
  'dt-setting.c',
  'dt-settings.c',
  'dt-shared.c',
  'dt-shuffling.c',
  'dt-table.c',
  'dt-tally.c',
  'dt-theory.c',
  'dt-tracks.c',
  'dt-verdicts.c',
  dependencies: experiments_deps,
)

experiments_dep = declare_dependency(
  link_with: experiments_lib,
  include_directories: '.',
  dependencies: experiments_deps,
)
