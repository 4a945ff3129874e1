figures_deps = [experiments_dep, cairo_dep, pangocairo_dep]

figures_lib = static_library('figures',
  'dt-canvas.c',
  'dt-card-art.c',
  'dt-closeup-panels.c',
  'dt-compare-figure.c',
  'dt-curves-panel.c',
  'dt-draw-figure.c',
  'dt-figure.c',
  'dt-formula-panel.c',
  'dt-frequency-panel.c',
  'dt-grid-panel.c',
  'dt-history-panel.c',
  'dt-labels.c',
  'dt-odds-figure.c',
  'dt-odds-panels.c',
  'dt-path-panel.c',
  'dt-plot.c',
  'dt-shuffle-figure.c',
  'dt-stage-panel.c',
  'dt-text.c',
  'dt-theme.c',
  dependencies: figures_deps,
)

figures_dep = declare_dependency(
  link_with: figures_lib,
  include_directories: '.',
  dependencies: figures_deps,
)
