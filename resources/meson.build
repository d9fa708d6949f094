resources = gnome.compile_resources('resources', 'undercroft.gresource.xml', c_name: 'uc')

install_man('man/undercroft.1', 'man/undercroft-cli.1')

subdir('po')
subdir('desktop')
