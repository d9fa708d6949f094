resources = gnome.compile_resources('resources', 'undercroft.gresource.xml', c_name: 'uc')
