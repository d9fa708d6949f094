datadir = get_option('datadir')

desktop_file = i18n.merge_file(
  input: f'@application_id@.desktop.in',
  output: f'@application_id@.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)

metainfo_file = i18n.merge_file(
  input: f'@application_id@.metainfo.xml.in',
  output: f'@application_id@.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)

mime_file = i18n.merge_file(
  input: f'@application_id@.mime.xml.in',
  output: f'@application_id@.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'mime/packages',
)

foreach name : ['undercroft', 'undercroft-cli']
  install_data('completion.bash', rename: name, install_dir: datadir / 'bash-completion/completions')
endforeach

install_data(f'../icons/@application_id@.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data(
  f'../icons/@application_id@-symbolic.svg',
  install_dir: datadir / 'icons/hicolor/symbolic/apps',
)

gnome.post_install(gtk_update_icon_cache: true, update_desktop_database: true, update_mime_database: true)
