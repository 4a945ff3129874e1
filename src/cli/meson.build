dovetail_cli = executable('dovetail-cli',
  'dt-catalog.c',
  'dt-interrupts.c',
  'dt-invocation.c',
  'dt-saved-step.c',
  'main.c',
  dependencies: documents_dep,
  install: true,
)
