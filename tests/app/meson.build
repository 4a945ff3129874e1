headless = find_program('headless.sh')

# Neither uses TAP, since the session bus and its services write to standard output too.
test('templates', headless,
  args: executable('test-templates', 'test-templates.c', dependencies: app_dep),
  suite: 'app',
  env: test_env,
  is_parallel: false,
  timeout: 120,
)

# Only the system's Python has the accessibility bindings.
test('window', headless,
  args: ['/usr/bin/python3', files('test-window.py'), dovetail],
  suite: 'app',
  env: test_env,
  is_parallel: false,
  timeout: 300,
)
