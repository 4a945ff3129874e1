test_env = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'DOVETAIL_CLI': dovetail_cli.full_path(),
  'DOVETAIL_LOCALE_DIR': meson.project_build_root() / 'po',
  'G_SLICE': 'always-malloc',
  'LC_ALL': 'C.UTF-8',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'lsan.supp',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'PYTHONDONTWRITEBYTECODE': '1',
})

subdir('support')

# Each name is a program, DIRECTORY/test-NAME.c, linked with the layer that it tests.
suites = {
  'cards': {
    'layer': cards_dep,
    'names': [
      'chance',
      'deck',
      'format',
      'input',
      'measures',
      'models',
      'random',
      'recipe',
      'shoe',
      'six-cards',
      'statistics',
      'theory',
      'trace',
    ],
  },
  'blackjack': {
    'layer': blackjack_dep,
    'names': [
      'analysis',
      'card-list',
      'dealing-shoe',
      'game',
      'naive',
      'ramp',
      'reference',
      'strategy-chart',
      'two-cards',
    ],
  },
  'records': {
    'layer': records_dep,
    'names': [
      'record-forms',
      'record-slips',
      'riffle-fit',
      'surprise',
    ],
  },
  'experiments': {
    'layer': experiments_dep,
    'names': [
      'check',
      'closeup',
      'comparison',
      'decision',
      'distance',
      'draws',
      'effects',
      'enough',
      'many-runs',
      'nine-methods',
      'odds',
      'play',
      'run',
      'settings',
      'shuffling',
      'table',
      'verdicts',
    ],
  },
  'figures': {
    'layer': views_support_dep,
    'names': [
      'cursor',
      'draw-views',
      'palettes',
      'scenarios',
      'stamps',
    ],
  },
  'documents': {
    'layer': views_support_dep,
    'names': [
      'document',
      'export',
      'included-lessons',
      'lesson-files',
      'movie',
      'paper',
      'safe-write',
      'users-text',
    ],
  },
  'cli': {
    'layer': documents_dep,
    'programs': [dovetail_cli],
    'names': [
      'commands',
      'limits',
      'mishaps',
    ],
  },
  'golden': {
    'layer': documents_dep,
    'programs': [dovetail_cli],
    'names': [
      'pinned-commands',
      'pinned-models',
      'pinned-names',
    ],
  },
  'translations': {
    'layer': views_support_dep,
    'programs': [dovetail_cli, catalogs],
    'names': [
      'portuguese',
    ],
  },
}

# Further sources of some programs.
parts = {
  'portuguese': files('figures/check-layout.c'),
  'scenarios': files('figures/check-layout.c', 'figures/check-painting.c', 'figures/check-picking.c'),
}

foreach directory, suite : suites
  foreach name : suite['names']
    test(name,
      executable(f'test-@directory@-@name@', directory / f'test-@name@.c', parts.get(name, []),
        dependencies: [suite['layer'], support_dep],
      ),
      depends: suite.get('programs', []),
      suite: directory,
      protocol: 'tap',
      env: test_env,
      timeout: 300,
    )
  endforeach
endforeach

subdir('app')
subdir('benchmarks')
subdir('fuzz')
subdir('install')
