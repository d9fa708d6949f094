desktop_environment = test_environment
desktop_environment.prepend('PATH', meson.project_build_root() / 'app/cli')
desktop_environment.prepend('PATH', meson.project_build_root() / 'app/gui')

here = meson.current_source_dir()
checks = {
  'desktop-file': ['desktop-file-validate', desktop_file.full_path()],
  'metainfo': [here / 'check-metainfo', metainfo_file.full_path()],
  'mime-type': [here / 'check-mime-type', mime_file.full_path()],
  'man-pages': here / 'check-man-pages',
  'completion': here / 'check-completion',
  'without-display': [here / 'check-without-display', meson.project_version()],
  'libraries': here / 'check-libraries',
  'examples': here / 'check-examples',
  'translations': here / 'check-translations',
}

# Through env, so that a validator is looked for when it runs and not when the build is set up.
foreach name, command : checks
  test(
    name,
    find_program('env'),
    args: command,
    suite: 'desktop',
    env: desktop_environment,
    depends: [cli, gui, catalogues, desktop_file, metainfo_file, mime_file],
    timeout: 600,
  )
endforeach
