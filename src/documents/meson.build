documents_lib = static_library('documents',
  'dt-document.c',
  'dt-export.c',
  'dt-ffmpeg.c',
  'dt-lesson-reader.c',
  'dt-lesson-writer.c',
  'dt-lesson.c',
  'dt-movie.c',
  'dt-paper.c',
  'dt-safe-write.c',
  'dt-shot-input.c',
  'dt-text-file.c',
  'dt-topic.c',
  lesson_resources,
  dependencies: figures_dep,
)

documents_dep = declare_dependency(
  link_with: documents_lib,
  include_directories: '.',
  dependencies: figures_dep,
)
