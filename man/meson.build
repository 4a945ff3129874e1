fields = {'VERSION': meson.project_version(), 'DOCDIR': get_option('prefix') / doc_dir}

install_man(configure_file(input: 'dovetail.1.in', output: '@BASENAME@', configuration: fields))

cli_page = custom_target(
  input: configure_file(
    input: 'dovetail-cli.1.in',
    output: 'dovetail-cli.1.unfilled',
    configuration: fields,
  ),
  output: 'dovetail-cli.1',
  command: [find_program('fill-cli-page.py'), '@INPUT@', dovetail_cli, '@OUTPUT@'],
  install: true,
  install_dir: get_option('mandir') / 'man1',
)
