# Each name is a program, bench-NAME.c. See the figures with: meson test --benchmark --verbose
foreach name : [
  'analysis',
  'natural',
  'nine-methods',
  'play',
]
  benchmark(name,
    executable(f'bench-@name@', f'bench-@name@.c', 'dt-bench.c', dependencies: support_dep),
    timeout: 300,
  )
endforeach
