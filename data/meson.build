i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: get_option('datadir') / 'applications',
)

i18n.merge_file(
  input: app_id + '.mime.xml.in',
  output: app_id + '.xml',
  po_dir: '../po',
  install: true,
  install_dir: get_option('datadir') / 'mime/packages',
)

install_data(app_id + '.svg', install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps')

# Until these caches are rebuilt, file managers do not know what opens a .dovetail file.
caches = {'update-mime-database': 'mime', 'update-desktop-database': 'applications'}
foreach tool, folder : caches
  program = find_program(tool, required: false)
  if program.found()
    meson.add_install_script(program, get_option('prefix') / get_option('datadir') / folder,
      skip_if_destdir: true,
    )
  endif
endforeach

# A bundle apart from the window's, since the documents layer reads it.
lesson_resources = gnome.compile_resources('dt-lesson-resources', 'lessons.gresource.xml',
  c_name: 'dt_lesson',
)
