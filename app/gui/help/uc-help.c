#include "uc-help.h"

#include "uc-resources.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define HELP_KEY "uc-help"

/* A paragraph with a heading begins a section. */
static const struct {
  const char *heading;
  const char *text;
} paragraphs[] = {
  { N_ ("The Puzzle"),
    N_ ("Find the shortest way from the start, S, to the exit, E. A move north, south, east, west, "
        "up or down takes a minute, and goes only onto floor. Up is the next level.") },
  { N_ ("Reading the Grid"),
    N_ ("Rock is dark and floor is light. The blue line is a shortest route. Stairs point the way "
        "that they lead, and have the same letter at both ends. Those on the route are blue; "
        "Ctrl+click one to follow it. Where a level has very many, small corner triangles mark "
        "them.") },
  { N_ ("Drawing"), N_ ("Choose a paint and a tool above the grid, and drag. The secondary button "
                        "paints the opposite. Drag S or E to move it; with Floor, the drag carves "
                        "from it. G outlines the neighboring levels. U and D dig to the level "
                        "above or below, and Page Up and Page Down change the level.") },
  { NULL, N_ ("All shows every level at once. 3D shows them as a stack: drag to turn it, and click "
              "a level to open it. C cuts away the levels above the current one.") },
  { N_ ("Mazes of Floors"),
    N_ ("New and Generate make mazes with thin walls, and Ctrl+4 shows any dungeon so. Click a "
        "wall to set or clear it. Drag along the grid with Wall, or through the squares with Way. "
        "U and D set stairs. A step from square to square takes two minutes.") },
  { NULL, N_ ("To make a maze around your own solution, start with all walls, draw the way from S "
              "to E, and choose Finish the Maze (F7). Choose it again for other false ways.") },
  { N_ ("Playing"),
    N_ ("Play (F4) hides every answer, and lets you walk from S with the arrow keys. On stairs, U "
        "climbs up, and D down. Torch shows only what you have seen. Your "
        "best time is kept, unless you take a hint.") },
  { NULL,
    N_ (
      "The difficulty counts the wrong turns of a model explorer, and was not measured on people. "
      "Generate makes puzzles to a difficulty, or to a number of minutes.") },
  { N_ ("Saving"),
    N_ (
      "Changes are kept as a draft within a second, even if you quit. Save makes them the saved "
      "state, and Revert goes back to it. History, in the main menu, keeps every earlier save.") },
  { N_ ("When It Is Trapped"),
    N_ ("What S reaches is shaded green, and what E reaches is orange and dotted. Crosses mark the "
        "fewest rocks that part them, and Dig removes those.") },
  { N_ ("Teaching the Search"),
    N_ ("Replay shows a search at work. Each number is the distance from S, on green, or from E, "
        "on orange. Backtracking and Late-Marking BFS count how often they enter each cell "
        "instead. By Cell adds the queue or stack and the code, and Compare shows two methods side "
        "by side. Shift+F11 presents it on the whole screen.") },
  { N_ ("Test Sets"),
    N_ ("Import judge files, folders or zips from the main menu, or drop or paste them. Each "
        "becomes a collection, and faulty dungeons can be mended in the report. The menu of New "
        "adds the standard test set. In a collection, Ctrl+K starts a new test, and Coverage, in "
        "the Collection menu, shows what the tests lack. Judge Programs (Ctrl+J) runs a class’s "
        "programs on them, and draws the smallest dungeon that each gets wrong.") },
  { N_ ("Handing It On"),
    N_ ("Export, in the main menu, makes a book to print, a web page for a phone, a picture, files "
        "for a judge, or a map for another program. Import brings a changed map back. To hide "
        "routes and minutes on screen, turn off Answers (Ctrl+H).") },
  { N_ ("More"),
    N_ ("Ctrl+? lists every key. In a terminal, undercroft-cli does the same work for scripts.") },
};

static void
fill_page (GtkBox *page)
{
  static const char *const heading_style[] = { "title-4", NULL };

  for (gsize i = 0; i < G_N_ELEMENTS (paragraphs); i++) {
    if (paragraphs[i].heading != NULL)
      gtk_box_append (page,
                      g_object_new (GTK_TYPE_LABEL, "label", _ (paragraphs[i].heading), "xalign",
                                    0.0, "margin-top", 14, "css-classes", heading_style, NULL));
    gtk_box_append (page,
                    g_object_new (GTK_TYPE_LABEL, "label", _ (paragraphs[i].text), "xalign", 0.0,
                                  "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL));
  }
}

static void
forget_help (GObject *parent)
{
  g_object_set_data (parent, HELP_KEY, NULL);
}

/* It is not modal, so that it can be read while working, and a window has only one. */
void
uc_help_show (GtkWidget *widget)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));

  GtkRoot *parent = gtk_widget_get_root (widget);
  GtkWindow *help = g_object_get_data (G_OBJECT (parent), HELP_KEY);

  if (help == NULL) {
    g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (UC_RESOURCE ("ui/help.ui"));

    fill_page (GTK_BOX (gtk_builder_get_object (builder, "page")));
    help = GTK_WINDOW (gtk_builder_get_object (builder, "window"));
    gtk_window_set_transient_for (help, GTK_WINDOW (parent));
    g_object_set_data (G_OBJECT (parent), HELP_KEY, help);
    g_signal_connect_object (help, "unrealize", G_CALLBACK (forget_help), parent,
                             G_CONNECT_SWAPPED);
  }
  gtk_window_present (help);
}

void
uc_about_show (GtkWidget *widget)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));

  adw_show_about_window (GTK_WINDOW (gtk_widget_get_root (widget)), "application-name",
                         _ ("Undercroft"), "application-icon", UC_APPLICATION_ID, "version",
                         UC_VERSION, "developer-name", _ ("The Undercroft developers"), "comments",
                         _ ("Design and solve 3D dungeons"), "license-type", GTK_LICENSE_MIT_X11,
                         "translator-credits", _ ("translator-credits"), NULL);
}
