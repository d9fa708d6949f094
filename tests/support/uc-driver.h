/* Uses the real window as a person does: keys and pointer go through the X server, and pixels come
 * back from it. The window runs in this process, so that a test can find its widgets. */

#pragma once

#include "uc-browser.h"
#include "uc-canvas.h"
#include "uc-test-archive.h"
#include "uc-window.h"

/* Starts the application, with GTK warnings fatal. It needs a display; see tests/with-display. */
void driver_init (void);

/* The same, and the test framework. */
void driver_init_tests (int *argc, char ***argv);

/* Adds a test that gets an archive holding @judge_input, which may be NULL, in an open window. */
void add_window_test (const char *name, const char *judge_input, void (*test) (Fixture *fixture));

void open_window (const char *archive);

/* Presses Ctrl+W, and checks that the window and its queue are finalised. */
void close_window (void);
void wait_until_closed (void);

GtkWidget *get_window (void);

/* The widget on screen with this id in its template, or that shows this text. NULL if none does. */
GtkWidget *find_id (const char *id);
GtkWidget *find_text (const char *text);

/* Whether some label on screen matches @pattern. */
gboolean shows (const char *pattern);

/* What a screen reader can learn of the main window: each text, name and tooltip on a line. Free
 * it. */
char *read_accessible_tree (void);

/* The list or the grid of dungeons that is on screen. */
GtkWidget *get_dungeon_view (void);
UcWorkspace *get_workspace (void);
UcDungeonList *get_dungeon_list (void);

UcCanvas *get_canvas (void);
UcEditor *get_editor (void);

/* Runs xdotool with these space-separated words, and lets the window handle what it sent. */
G_GNUC_PRINTF (1, 2) void xdo (const char *format, ...);
void press (const char *keys);
void type_text (const char *text);

/* Waits for a widget that shows @text, and clicks it. */
void click_text (const char *text, int button);
/* Also until the archive has answered, since its answer replaces the rows. */
GtkWidget *wait_for_text (const char *text);
void click (GtkWidget *widget, int button);

UcPoint to_screen (GtkWidget *widget, UcPoint point);
UcPoint locate_widget (GtkWidget *widget);
UcPoint locate_cell (UcCell cell);
void point_at (UcPoint point);
void drag_between (UcPoint from, UcPoint to, int button);
/* That of @widget, or of its nearest ancestor with one. */
GtkDragSource *find_drag_source (GtkWidget *widget);
void drag_and_drop (GtkWidget *dragged, UcPoint to, GtkWidget *target);

/* Waits until a window with this title has the keyboard. NULL is the main window. */
void wait_for_window (const char *title);
void wait_for_frame (void);
/* Until the archive has answered, and its answers are drawn. */
void wait_until_settled (void);

/* Answers the file chooser with this title. */
void choose_file (const char *title, const char *path);

/* Opens the Export window with @keys, clicks @choice unless that is NULL, and waits until it is
 * ready. */
void open_export (const char *keys, const char *choice);

void wait_for_status (const char *text);
void wait_for_dungeon (const char *text);

/* A failure shows the rows that were there instead. */
#define wait_for_rows(path, sql, expected) \
  wait_naming (query (path, sql), g_str_equal (query (path, sql), expected))
