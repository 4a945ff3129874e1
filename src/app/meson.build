app_deps = [documents_dep, gtk_dep, adwaita_dep]

app_lib = static_library('app',
  'dt-application.c',
  'dt-blackjack-editors.c',
  'dt-choice-row.c',
  'dt-deck-picker.c',
  'dt-export-dialog.c',
  'dt-export-form.c',
  'dt-export-preview.c',
  'dt-field.c',
  'dt-figure-view.c',
  'dt-file-chooser.c',
  'dt-lesson-bar.c',
  'dt-methods-editor.c',
  'dt-page.c',
  'dt-plain-editors.c',
  'dt-recipe-dialog.c',
  'dt-recipe-editor.c',
  'dt-record-dialog.c',
  'dt-record-editor.c',
  'dt-record-view.c',
  'dt-run-bar.c',
  'dt-shoe-editors.c',
  'dt-shortcuts.c',
  'dt-shuffle-menu.c',
  'dt-sidebar.c',
  'dt-step-row.c',
  'dt-stepper.c',
  'dt-table-view.c',
  'dt-texture.c',
  'dt-transport.c',
  'dt-window-files.c',
  'dt-window-presenting.c',
  'dt-window-record.c',
  'dt-window-state.c',
  'dt-window.c',
  resources,
  dependencies: app_deps,
)

# Linked whole, since nothing refers to the resources by name.
app_dep = declare_dependency(
  link_whole: app_lib,
  include_directories: '.',
  dependencies: app_deps,
)

dovetail = executable('dovetail', 'main.c', dependencies: app_dep, install: true)
