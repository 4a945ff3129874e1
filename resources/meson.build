resources = gnome.compile_resources('dt-resources', 'dovetail.gresource.xml',
  source_dir: ['.', '..'],
  c_name: 'dt',
)
