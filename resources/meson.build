resources = gnome.compile_resources('resources', 'undercroft.gresource.xml', c_name: 'uc')

# What exports are made from. The command line needs these too.
core_resources = gnome.compile_resources('uc-core-resources', 'core.gresource.xml', c_name: 'uc_core')
core_resources_include = include_directories('.')

install_man('man/undercroft.1', 'man/undercroft-cli.1')

subdir('po')
subdir('desktop')
