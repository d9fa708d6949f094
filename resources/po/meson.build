# Without line numbers, a catalogue changes only when its messages do.
catalogues = i18n.gettext('undercroft', preset: 'glib', args: '--no-location')[0]
locale_folder = meson.current_build_dir()
