<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/undercroft/Undercroft">
    <file>samples.in</file>
    <file>style.css</file>
    <file preprocess="xml-stripblanks">ui/browser-pane.ui</file>
    <file preprocess="xml-stripblanks">ui/collection-menu.ui</file>
    <file preprocess="xml-stripblanks">ui/coverage-window.ui</file>
    <file preprocess="xml-stripblanks">ui/details.ui</file>
    <file preprocess="xml-stripblanks">ui/dungeon-view.ui</file>
    <file preprocess="xml-stripblanks">ui/duplicates-window.ui</file>
    <file preprocess="xml-stripblanks">ui/editor-pane.ui</file>
    <file preprocess="xml-stripblanks">ui/facts-view.ui</file>
    <file preprocess="xml-stripblanks">ui/fault-card.ui</file>
    <file preprocess="xml-stripblanks">ui/file-bar.ui</file>
    <file preprocess="xml-stripblanks">ui/filter-popover.ui</file>
    <file preprocess="xml-stripblanks">ui/gallery-sidebar.ui</file>
    <file preprocess="xml-stripblanks">ui/gallery.ui</file>
    <file preprocess="xml-stripblanks">ui/generate-window.ui</file>
    <file preprocess="xml-stripblanks">ui/help.ui</file>
    <file preprocess="xml-stripblanks">ui/history-window.ui</file>
    <file preprocess="xml-stripblanks">ui/info-bar.ui</file>
    <file preprocess="xml-stripblanks">ui/job-overlay.ui</file>
    <file preprocess="xml-stripblanks">ui/level-strip.ui</file>
    <file preprocess="xml-stripblanks">ui/level-tab.ui</file>
    <file preprocess="xml-stripblanks">ui/losses.ui</file>
    <file preprocess="xml-stripblanks">ui/mend-window.ui</file>
    <file preprocess="xml-stripblanks">ui/pack-dialog.ui</file>
    <file preprocess="xml-stripblanks">ui/picture-dialog.ui</file>
    <file preprocess="xml-stripblanks">ui/prompt.ui</file>
    <file preprocess="xml-stripblanks">ui/query-bar.ui</file>
    <file preprocess="xml-stripblanks">ui/recipe-preview.ui</file>
    <file preprocess="xml-stripblanks">ui/replay-bar.ui</file>
    <file preprocess="xml-stripblanks">ui/report-window.ui</file>
    <file preprocess="xml-stripblanks">ui/result-bar.ui</file>
    <file preprocess="xml-stripblanks">ui/route-view.ui</file>
    <file preprocess="xml-stripblanks">ui/scope-item.ui</file>
    <file preprocess="xml-stripblanks">ui/size-dialog.ui</file>
    <file preprocess="xml-stripblanks">ui/status-bar.ui</file>
    <file preprocess="xml-stripblanks">ui/string-item.ui</file>
    <file preprocess="xml-stripblanks">ui/toaster.ui</file>
    <file preprocess="xml-stripblanks">ui/version-row.ui</file>
    <file preprocess="xml-stripblanks">ui/window.ui</file>
  </gresource>
  <gresource prefix="/app/undercroft/Undercroft/icons/scalable/actions">
    <file alias="app.undercroft.Undercroft-symbolic.svg">icons/app.undercroft.Undercroft-symbolic.svg</file>
    <file alias="app.undercroft.Undercroft.svg">icons/app.undercroft.Undercroft.svg</file>
    <file alias="uc-add-symbolic.svg">icons/uc-add-symbolic.svg</file>
    <file alias="uc-browser-symbolic.svg">icons/uc-browser-symbolic.svg</file>
    <file alias="uc-brush-symbolic.svg">icons/uc-brush-symbolic.svg</file>
    <file alias="uc-collection-symbolic.svg">icons/uc-collection-symbolic.svg</file>
    <file alias="uc-details-symbolic.svg">icons/uc-details-symbolic.svg</file>
    <file alias="uc-dice-symbolic.svg">icons/uc-dice-symbolic.svg</file>
    <file alias="uc-fill-symbolic.svg">icons/uc-fill-symbolic.svg</file>
    <file alias="uc-filter-symbolic.svg">icons/uc-filter-symbolic.svg</file>
    <file alias="uc-find-symbolic.svg">icons/uc-find-symbolic.svg</file>
    <file alias="uc-gallery-symbolic.svg">icons/uc-gallery-symbolic.svg</file>
    <file alias="uc-levels-symbolic.svg">icons/uc-levels-symbolic.svg</file>
    <file alias="uc-line-symbolic.svg">icons/uc-line-symbolic.svg</file>
    <file alias="uc-menu-symbolic.svg">icons/uc-menu-symbolic.svg</file>
    <file alias="uc-more-symbolic.svg">icons/uc-more-symbolic.svg</file>
    <file alias="uc-outline-symbolic.svg">icons/uc-outline-symbolic.svg</file>
    <file alias="uc-pause-symbolic.svg">icons/uc-pause-symbolic.svg</file>
    <file alias="uc-play-back-symbolic.svg">icons/uc-play-back-symbolic.svg</file>
    <file alias="uc-play-symbolic.svg">icons/uc-play-symbolic.svg</file>
    <file alias="uc-rectangle-symbolic.svg">icons/uc-rectangle-symbolic.svg</file>
    <file alias="uc-redo-symbolic.svg">icons/uc-redo-symbolic.svg</file>
    <file alias="uc-select-symbolic.svg">icons/uc-select-symbolic.svg</file>
    <file alias="uc-sort-symbolic.svg">icons/uc-sort-symbolic.svg</file>
    <file alias="uc-step-back-symbolic.svg">icons/uc-step-back-symbolic.svg</file>
    <file alias="uc-step-symbolic.svg">icons/uc-step-symbolic.svg</file>
    <file alias="uc-tag-symbolic.svg">icons/uc-tag-symbolic.svg</file>
    <file alias="uc-trash-symbolic.svg">icons/uc-trash-symbolic.svg</file>
    <file alias="uc-undo-symbolic.svg">icons/uc-undo-symbolic.svg</file>
    <file alias="uc-warning-symbolic.svg">icons/uc-warning-symbolic.svg</file>
  </gresource>
</gresources>
