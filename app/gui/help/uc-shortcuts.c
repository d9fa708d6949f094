#include "uc-shortcuts.h"

#include "uc-resources.h"
#include "uc-text.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define WIDGETS_KEY "uc-widgets"

/* A row with neither keys nor a gesture begins a group. */
static const struct {
  const char *title;
  const char *keys;
  const char *gesture;
} rows[] = {
  { N_ ("Dungeons") },
  { N_ ("New"), "<Control>n" },
  { N_ ("Generate"), "<Control><Shift>n" },
  { N_ ("Save"), "<Control>s" },
  { N_ ("Save as copy"), "<Control><Shift>s" },
  { N_ ("Rename"), "F2" },
  { N_ ("History"), "<Control><Shift>h" },
  { N_ ("Import"), "<Control>o" },
  { N_ ("Export for a judge"), "<Control>e" },
  { N_ ("Export a picture"), "<Control><Shift>e" },
  { N_ ("Print"), "<Control>p" },
  { N_ ("Undo"), "<Control>z" },
  { N_ ("Redo"), "<Control><Shift>z <Control>y" },
  { N_ ("Pointer") },
  { N_ ("Paint, or move S or E"), .gesture = N_ ("Drag") },
  { N_ ("Paint the opposite"), .gesture = N_ ("Secondary drag") },
  { N_ ("Draw a line from the last cell"), .gesture = N_ ("Shift+click") },
  { N_ ("Follow the route to another level"), .gesture = N_ ("Ctrl+click its mark") },
  { N_ ("Open a level of the All view"), .gesture = N_ ("Click its caption") },
  { N_ ("Pan"), .gesture = N_ ("Wheel, middle drag or Space+drag") },
  { N_ ("Zoom"), .gesture = N_ ("Ctrl+wheel or pinch") },
  { N_ ("Reorder levels"), .gesture = N_ ("Drag a tab") },
  { N_ ("Cells") },
  { N_ ("Move the cursor"), "Left Right Up Down" },
  { N_ ("Move ten cells"), "<Control>Right" },
  { N_ ("Go to S, to E"), "Home End" },
  { N_ ("Set rock, floor"), "numbersign period" },
  { N_ ("Place S, E"), "s e" },
  { N_ ("Toggle rock and floor"), "space" },
  { N_ ("Dig up, down"), "u d" },
  { N_ ("Follow the route to another level"), "Return" },
  { N_ ("Edit menu"), "<Shift>F10" },
  { N_ ("Tools") },
  { N_ ("Paint with rock, floor, S, E, stairs"), "1...5" },
  { N_ ("Brush"), "b" },
  { N_ ("Line"), "l" },
  { N_ ("Filled rectangle, outline"), "p o" },
  { N_ ("Fill"), "f" },
  { N_ ("Select"), "r" },
  { N_ ("Put the tool down, or lift it"), "Return <Shift>Return" },
  { N_ ("Cancel"), "Escape" },
  { N_ ("Selection") },
  { N_ ("Select"), "<Shift>Right" },
  { N_ ("Select the level"), "<Control>a" },
  { N_ ("Cut"), "<Control>x" },
  { N_ ("Copy"), "<Control>c" },
  { N_ ("Paste"), "<Control>v" },
  { N_ ("Move"), "<Alt>Right" },
  { N_ ("Move to the next level"), "<Alt>Page_Down" },
  { N_ ("Flip horizontally, vertically"), "h v" },
  { N_ ("Rotate right, left"), "t <Shift>t" },
  { N_ ("Invert"), "i" },
  { N_ ("Fill with rock"), "Delete" },
  { N_ ("Levels") },
  { N_ ("Previous, next level"), "Page_Up Page_Down" },
  { N_ ("Go to level"), "<Control>g" },
  { N_ ("Add a level"), "Insert" },
  { N_ ("Move the level left"), "<Control><Shift>Page_Up" },
  { N_ ("Move the level right"), "<Control><Shift>Page_Down" },
  { N_ ("Resize the dungeon"), "<Control>r" },
  { N_ ("Show one level"), "<Control>1" },
  { N_ ("Show all levels"), "<Control>2" },
  { N_ ("Show the neighboring levels"), "g" },
  { N_ ("3D View") },
  { N_ ("Show the 3D view"), "<Control>3" },
  { N_ ("Turn"), "Left Right Up Down" },
  { N_ ("Turn"), .gesture = N_ ("Drag") },
  { N_ ("Pan"), "<Shift>Right" },
  { N_ ("Pan"), .gesture = N_ ("Secondary or middle drag") },
  { N_ ("Zoom"), "plus minus" },
  { N_ ("Zoom"), .gesture = N_ ("Wheel or pinch") },
  { N_ ("Look from the first angle"), "Home" },
  { N_ ("Show only the levels up to the current one"), "c" },
  { N_ ("Open the current level"), "Return" },
  { N_ ("Open any level"), .gesture = N_ ("Click it") },
  { N_ ("Playing") },
  { N_ ("Play, or leave the game"), "F4" },
  { N_ ("Walk"), "Left Right Up Down" },
  { N_ ("Walk"), .gesture = N_ ("Click along a straight way") },
  { N_ ("Climb up"), "u Page_Down" },
  { N_ ("Climb down"), "d Page_Up" },
  { N_ ("Look at another level"), "<Control>Page_Down" },
  { N_ ("Take a move back"), "BackSpace" },
  { N_ ("Start again"), "Home" },
  { N_ ("Hint"), "h" },
  { N_ ("Torch"), "t" },
  { N_ ("Next in the collection, once out"), "Return" },
  { N_ ("Leave"), "Escape" },
  { N_ ("Replay") },
  { N_ ("Open or close the replay"), "F5" },
  { N_ ("Play or pause"), "k" },
  { N_ ("Play backwards"), "j" },
  { N_ ("Step back, forward"), "bracketleft bracketright" },
  { N_ ("Play or pause, on the slider"), "space" },
  { N_ ("Step, on the slider"), "Left Right" },
  { N_ ("Next method"), "m" },
  { N_ ("Step by cell, or by layer"), "x" },
  { N_ ("Show C++, or pseudocode"), "q" },
  { N_ ("Change the order of the directions"), "n" },
  { N_ ("Show another method side by side"), "w" },
  { N_ ("Present, or leave the presentation"), "<Shift>F11" },
  { N_ ("Step, in a presentation"), "Page_Up Page_Down" },
  { N_ ("Change the level, in a presentation"), "<Control>Page_Up <Control>Page_Down" },
  { N_ ("Mazes") },
  { N_ ("Thin walls, or square cells"), "<Control>4" },
  { N_ ("Set or clear a wall"), .gesture = N_ ("Click it") },
  { N_ ("Set stairs up, down"), "u d" },
  { N_ ("Finish the maze"), "F7" },
  { N_ ("Remove loops"), "<Shift>F7" },
  { N_ ("Why Trapped") },
  { N_ ("Go to the next rock to dig"), "F8" },
  { N_ ("Dig them all"), "<Shift>F8" },
  { N_ ("View") },
  { N_ ("Zoom in"), "<Control>plus" },
  { N_ ("Zoom out"), "<Control>minus" },
  { N_ ("Zoom to fit"), "<Control>0" },
  { N_ ("Show or hide the route"), "<Control>h" },
  { N_ ("Next pane"), "F6" },
  { N_ ("Archive pane"), "F9" },
  { N_ ("Details pane"), "<Shift>F9" },
  { N_ ("Full screen"), "F11" },
  { N_ ("Main menu"), "F10" },
  { N_ ("Archive List and Gallery") },
  { N_ ("Open or close the gallery"), "<Control>l" },
  { N_ ("Search"), "<Control>f" },
  { N_ ("Edit the dungeon"), "Return" },
  { N_ ("Menu of the selected dungeons"), "<Shift>F10" },
  { N_ ("Start a test here"), "<Control>k" },
  { N_ ("Join with the previous test"), "<Control><Shift>k" },
  { N_ ("Rename the test"), "<Shift>F2" },
  { N_ ("Make a duplicate"), "<Control>d" },
  { N_ ("Add tags"), "<Control>t" },
  { N_ ("Move to a collection"), "<Control>m" },
  { N_ ("Move within the collection"), "<Alt>Up <Alt>Down" },
  { N_ ("Move to the trash"), "Delete" },
  { N_ ("Undo"), "<Control>z" },
  { N_ ("Judging Programs") },
  { N_ ("Judge programs"), "<Control>j" },
  { N_ ("Add files, a folder"), "<Control>o <Control><Shift>o" },
  { N_ ("Previous, next test"), "Left Right" },
  { N_ ("Run one again, all again"), "F5 <Shift>F5" },
  { N_ ("Stop, go on"), "Escape <Control>g" },
  { N_ ("Copy, replay the smallest input"), "<Control>c <Control>r" },
  { N_ ("Export the table"), "<Control>e" },
  { N_ ("Notes as pictures, as a PDF"), "<Control><Shift>e <Control>p" },
  { N_ ("All assignments"), "<Alt>Left" },
  { N_ ("Rename, delete an assignment"), "F2 Delete" },
  { N_ ("Export") },
  { N_ ("Choose what it is for"), "<Alt>1...5" },
  { N_ ("Previous, next page of a book"), "Page_Up Page_Down" },
  { N_ ("Export, print"), "<Control>e <Control>p" },
  { N_ ("Duplicates") },
  { N_ ("Previous, next group"), "<Alt>Left <Alt>Right" },
  { N_ ("Keep the selected one"), "Return" },
  { N_ ("General") },
  { N_ ("Open another archive"), "<Control><Shift>o" },
  { N_ ("Help"), "F1" },
  { N_ ("These shortcuts"), "<Control>question" },
  { N_ ("Close the window"), "<Control>w" },
  { N_ ("Quit"), "<Control>q" },
};

/* Shows the rows whose title, or whose group's, holds what was typed. */
static void
filter_rows (GtkWidget *page, GtkEditable *search)
{
  GtkWidget *const *widgets = g_object_get_data (G_OBJECT (page), WIDGETS_KEY);
  g_autofree char *wanted = uc_text_fold (gtk_editable_get_text (search));
  GtkWidget *group = widgets[0];
  gboolean group_matches = FALSE;
  gboolean has_match = FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autofree char *title = uc_text_fold (_ (rows[i].title));
    const gboolean matches = strstr (title, wanted) != NULL;

    if (ADW_IS_PREFERENCES_GROUP (widgets[i])) {
      group = widgets[i];
      group_matches = matches;
    }
    gtk_widget_set_visible (widgets[i], matches || group_matches);
    if (matches)
      gtk_widget_set_visible (group, TRUE);
    has_match |= matches;
  }
  gtk_widget_set_visible (page, has_match);
}

static GtkWidget *
add_row (GtkWidget *group, const char *title, GtkWidget *input)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, NULL);

  gtk_widget_set_valign (input, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), input);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), row);
  return row;
}

/* A list of our own: GtkShortcutsWindow does not fit an 800×600 screen, and AdwPreferencesWindow
 * never frees its rows. */
void
uc_shortcuts_show (GtkWidget *widget)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));

  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (UC_RESOURCE ("ui/shortcuts.ui"));
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "window"));
  GtkSearchEntry *search = GTK_SEARCH_ENTRY (gtk_builder_get_object (builder, "search"));
  GtkWidget *page = GTK_WIDGET (gtk_builder_get_object (builder, "page"));
  GtkBox *groups = GTK_BOX (gtk_builder_get_object (builder, "groups"));
  GtkWidget **widgets = g_new (GtkWidget *, G_N_ELEMENTS (rows));
  GtkWidget *group = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    if (rows[i].keys != NULL) {
      widgets[i] = add_row (group, _ (rows[i].title), gtk_shortcut_label_new (rows[i].keys));
    } else if (rows[i].gesture != NULL) {
      widgets[i] = add_row (group, _ (rows[i].title), gtk_label_new (_ (rows[i].gesture)));
    } else {
      widgets[i] = group =
        g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (rows[i].title), NULL);
      gtk_box_append (groups, group);
    }
  }
  g_object_set_data_full (G_OBJECT (page), WIDGETS_KEY, widgets, g_free);
  g_signal_connect_object (search, "search-changed", G_CALLBACK (filter_rows), page,
                           G_CONNECT_SWAPPED);
  gtk_search_entry_set_key_capture_widget (search, GTK_WIDGET (window));
  gtk_window_set_transient_for (window, GTK_WINDOW (gtk_widget_get_root (widget)));
  gtk_window_present (window);
  gtk_widget_child_focus (page, GTK_DIR_TAB_FORWARD);
}
