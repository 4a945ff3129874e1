headless = find_program('headless.sh')

# These do not use TAP, since the session bus and its services write to standard output too.
test('templates', headless,
  args: executable('test-templates', 'test-templates.c', dependencies: app_dep),
  suite: 'app',
  env: test_env,
  timeout: 120,
)

# Each name is a script, test-NAME.py, that drives the program on a display of its own. They start
# first, so that the other tests run while they wait for the window.
foreach name : [
  'classroom',
  'export-dialog',
  'my-shuffle',
  'window',
]
  test(name, headless,
    # Only the system's Python has the accessibility bindings.
    args: ['/usr/bin/python3', files(f'test-@name@.py'), dovetail],
    suite: 'app',
    env: test_env,
    priority: 1,
    timeout: 400,
  )
endforeach
