# Each name is a program, bench-NAME.c. See the figures with: meson test --benchmark --verbose
foreach name : [
  'analysis',
  'memory',
  'natural',
  'nine-methods',
  'play',
  'record',
  'verdict',
]
  benchmark(name,
    executable(f'bench-@name@', f'bench-@name@.c', 'dt-bench.c', dependencies: support_dep),
    depends: dovetail_cli,
    env: {'DOVETAIL_CLI': dovetail_cli.full_path()},
    timeout: 300,
  )
endforeach

benchmark('movie',
  executable('bench-movie', 'bench-movie.c', dependencies: [views_support_dep, support_dep]),
  timeout: 300,
)

benchmark('many-runs',
  executable('bench-many-runs', 'bench-many-runs.c', dependencies: [views_support_dep, support_dep]),
  timeout: 300,
)
