i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: get_option('datadir') / 'applications',
)

install_data(app_id + '.svg', install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps')

# A bundle apart from the window's, since the documents layer reads it.
lesson_resources = gnome.compile_resources('dt-lesson-resources', 'lessons.gresource.xml',
  c_name: 'dt_lesson',
)
