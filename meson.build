project(
  'undercroft',
  'c',
  version: '3.0.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

application_id = 'app.undercroft.Undercroft'

gio_dep = dependency('gio-unix-2.0', version: '>= 2.74')
sqlite_dep = dependency('sqlite3', version: '>= 3.40')
pangocairo_dep = dependency('pangocairo')
libarchive_dep = dependency('libarchive', version: '>= 3.6')
json_dep = dependency('json-glib-1.0', version: '>= 1.6')
gtk_dep = dependency('gtk4', version: '>= 4.8')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2')
math_dep = cc.find_library('m')

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="Undercroft"',
  '-DGETTEXT_PACKAGE="undercroft"',
  '-DUC_APPLICATION_ID="@0@"'.format(application_id),
  '-DUC_VERSION="@0@"'.format(meson.project_version()),
  '-DUC_LOCALEDIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
  # Pinned to the oldest supported stack: newer calls warn, and older ones stay quiet.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wold-style-definition',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Callbacks have fixed signatures, and GLib's tables end in padding.
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

# Half of a build would go on parsing these. ./dev lint does without, and so finds a missing include.
gio_pch = meson.project_source_root() / 'resources/pch/gio-pch.h'
adwaita_pch = meson.project_source_root() / 'resources/pch/adwaita-pch.h'

subdir('resources')
subdir('core')
subdir('db')
subdir('app')

if get_option('tests')
  subdir('tests')
endif
