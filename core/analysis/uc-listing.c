#include "uc-listing.h"

#include <glib/gi18n-lib.h>

G_DEFINE_ENUM_TYPE (UcOccasion, uc_occasion, G_DEFINE_ENUM_VALUE (UC_AT_NO_STEP, "no-step"),
                    G_DEFINE_ENUM_VALUE (UC_AT_BEGIN, "begin"),
                    G_DEFINE_ENUM_VALUE (UC_AT_CHOOSE, "choose"),
                    G_DEFINE_ENUM_VALUE (UC_AT_TAKE, "take"),
                    G_DEFINE_ENUM_VALUE (UC_AT_LOOK, "look"),
                    G_DEFINE_ENUM_VALUE (UC_AT_PUT, "put"),
                    G_DEFINE_ENUM_VALUE (UC_AT_FIND, "find"),
                    G_DEFINE_ENUM_VALUE (UC_AT_END, "end"))

/* Each beginner's method differs from its sibling in as few lines as it can, so that a class finds
 * them side by side. */
static const UcListingLine pseudocode[UC_N_METHODS][UC_MAX_LISTING_LINES] = {
  [UC_BREADTH_FIRST] = {
    { UC_AT_BEGIN, 0, N_ ("mark S; its steps = 0") },
    { UC_AT_BEGIN, 0, N_ ("put S in the queue") },
    { UC_AT_NO_STEP, 0, N_ ("while the queue is not empty:") },
    { UC_AT_TAKE, 1, N_ ("take out the first cell") },
    { UC_AT_FIND, 1, N_ ("if it is E, answer its steps") },
    { UC_AT_LOOK, 1, N_ ("for each unmarked neighbor:") },
    { UC_AT_PUT, 2, N_ ("mark it") },
    { UC_AT_PUT, 2, N_ ("its steps = the cell’s + 1") },
    { UC_AT_PUT, 2, N_ ("put it in the queue") },
    { UC_AT_END, 0, N_ ("there is no route") },
  },
  [UC_BIDIRECTIONAL] = {
    { UC_AT_BEGIN, 0, N_ ("mark S and E; their steps = 0") },
    { UC_AT_BEGIN, 0, N_ ("put them in a queue each") },
    { UC_AT_NO_STEP, 0, N_ ("while neither is empty:") },
    { UC_AT_CHOOSE, 1, N_ ("for each cell of the shorter:") },
    { UC_AT_TAKE, 2, N_ ("take it out") },
    { UC_AT_FIND, 2, N_ ("if the other side is next to it:") },
    { UC_AT_FIND, 3, N_ ("answer both steps + 1") },
    { UC_AT_LOOK, 2, N_ ("for each unmarked neighbor:") },
    { UC_AT_PUT, 3, N_ ("mark it") },
    { UC_AT_PUT, 3, N_ ("its steps = the cell’s + 1") },
    { UC_AT_PUT, 3, N_ ("put it in this queue") },
    { UC_AT_END, 0, N_ ("there is no route") },
  },
  [UC_DEPTH_FIRST] = {
    { UC_AT_NO_STEP, 0, N_ ("search (cell, steps):") },
    { UC_AT_FIND, 1, N_ ("if it is E, answer the steps") },
    { UC_AT_NO_STEP, 1, N_ ("for each unmarked neighbor:") },
    { UC_AT_PUT, 2, N_ ("mark it") },
    { UC_AT_PUT, 2, N_ ("search (neighbor, steps + 1)") },
    { UC_AT_TAKE, 1, N_ ("go back; the mark stays") },
    { UC_AT_BEGIN, 0, N_ ("mark S; search (S, 0)") },
    { UC_AT_END, 0, N_ ("there is no route") },
  },
  [UC_BACKTRACKING] = {
    { UC_AT_NO_STEP, 0, N_ ("search (cell, steps):") },
    { UC_AT_FIND, 1, N_ ("if it is E, keep the fewest steps") },
    { UC_AT_NO_STEP, 1, N_ ("else for each unmarked neighbor:") },
    { UC_AT_PUT, 2, N_ ("mark it") },
    { UC_AT_PUT, 2, N_ ("search (neighbor, steps + 1)") },
    { UC_AT_TAKE, 2, N_ ("unmark it") },
    { UC_AT_BEGIN, 0, N_ ("mark S; search (S, 0)") },
    { UC_AT_END, 0, N_ ("answer the fewest steps, if any") },
  },
  [UC_LATE_MARKING] = {
    { UC_AT_BEGIN, 0, N_ ("the steps of S = 0") },
    { UC_AT_BEGIN, 0, N_ ("put S in the queue") },
    { UC_AT_NO_STEP, 0, N_ ("while the queue is not empty:") },
    { UC_AT_TAKE, 1, N_ ("take out the first cell") },
    { UC_AT_TAKE, 1, N_ ("mark it only now") },
    { UC_AT_FIND, 1, N_ ("if it is E, answer its steps") },
    { UC_AT_LOOK, 1, N_ ("for each unmarked neighbor:") },
    { UC_AT_PUT, 2, N_ ("its steps = the cell’s + 1") },
    { UC_AT_PUT, 2, N_ ("put it in the queue") },
    { UC_AT_END, 0, N_ ("there is no route") },
  },
};

static const UcListingLine cpp[UC_N_METHODS][UC_MAX_LISTING_LINES] = {
  [UC_BREADTH_FIRST] = {
    { UC_AT_BEGIN, 0, "int head = 0, tail = 0;" },
    { UC_AT_BEGIN, 0, "vis[S] = true, step[S] = 0;" },
    { UC_AT_BEGIN, 0, "q[tail++] = S;" },
    { UC_AT_NO_STEP, 0, "while (head < tail) {" },
    { UC_AT_TAKE, 1, "int u = q[head++];" },
    { UC_AT_FIND, 1, "if (u == E) return step[u];" },
    { UC_AT_LOOK, 1, "for (int v : neighbors(u))" },
    { UC_AT_LOOK, 2, "if (!vis[v]) {" },
    { UC_AT_PUT, 3, "vis[v] = true;" },
    { UC_AT_PUT, 3, "step[v] = step[u] + 1;" },
    { UC_AT_PUT, 3, "q[tail++] = v;" },
    { UC_AT_NO_STEP, 2, "}" },
    { UC_AT_NO_STEP, 0, "}" },
    { UC_AT_END, 0, "return -1;" },
  },
  [UC_BIDIRECTIONAL] = {
    { UC_AT_BEGIN, 0, "vis[0][S] = vis[1][E] = true;" },
    { UC_AT_BEGIN, 0, "q[0][tail[0]++] = S;" },
    { UC_AT_BEGIN, 0, "q[1][tail[1]++] = E;" },
    { UC_AT_NO_STEP, 0, "for (int s = 1; length(s) > 0;) {" },
    { UC_AT_CHOOSE, 1, "if (length(!s) <= length(s)) s = !s;" },
    { UC_AT_CHOOSE, 1, "for (int n = length(s); n > 0; n--) {" },
    { UC_AT_TAKE, 2, "int u = q[s][head[s]++];" },
    { UC_AT_FIND, 2, "for (int v : neighbors(u))" },
    { UC_AT_FIND, 3, "if (vis[!s][v])" },
    { UC_AT_FIND, 4, "return step[u] + step[v] + 1;" },
    { UC_AT_LOOK, 2, "for (int v : neighbors(u))" },
    { UC_AT_LOOK, 3, "if (!vis[s][v]) {" },
    { UC_AT_PUT, 4, "vis[s][v] = true;" },
    { UC_AT_PUT, 4, "step[v] = step[u] + 1;" },
    { UC_AT_PUT, 4, "q[s][tail[s]++] = v;" },
    { UC_AT_NO_STEP, 3, "}" },
    { UC_AT_NO_STEP, 1, "}" },
    { UC_AT_NO_STEP, 0, "}" },
    { UC_AT_END, 0, "return -1;" },
  },
  [UC_DEPTH_FIRST] = {
    { UC_AT_NO_STEP, 0, "int dfs(int u, int step) {" },
    { UC_AT_FIND, 1, "if (u == E) return step;" },
    { UC_AT_NO_STEP, 1, "for (int v : neighbors(u))" },
    { UC_AT_NO_STEP, 2, "if (!vis[v]) {" },
    { UC_AT_PUT, 3, "vis[v] = true;" },
    { UC_AT_PUT, 3, "int n = dfs(v, step + 1);" },
    { UC_AT_NO_STEP, 3, "if (n >= 0) return n;" },
    { UC_AT_NO_STEP, 2, "}" },
    { UC_AT_TAKE, 1, "return -1;" },
    { UC_AT_NO_STEP, 0, "}" },
    { UC_AT_BEGIN, 0, "vis[S] = true;" },
    { UC_AT_BEGIN, 0, "int answer = dfs(S, 0);" },
    { UC_AT_END, 0, "return answer;" },
  },
  [UC_BACKTRACKING] = {
    { UC_AT_NO_STEP, 0, "void dfs(int u, int step) {" },
    { UC_AT_FIND, 1, "if (u == E) best = min(best, step);" },
    { UC_AT_NO_STEP, 1, "else for (int v : neighbors(u))" },
    { UC_AT_NO_STEP, 2, "if (!vis[v]) {" },
    { UC_AT_PUT, 3, "vis[v] = true;" },
    { UC_AT_PUT, 3, "dfs(v, step + 1);" },
    { UC_AT_TAKE, 3, "vis[v] = false;" },
    { UC_AT_NO_STEP, 2, "}" },
    { UC_AT_NO_STEP, 0, "}" },
    { UC_AT_BEGIN, 0, "vis[S] = true, best = INF;" },
    { UC_AT_BEGIN, 0, "dfs(S, 0);" },
    { UC_AT_END, 0, "return best < INF ? best : -1;" },
  },
  [UC_LATE_MARKING] = {
    { UC_AT_BEGIN, 0, "int head = 0, tail = 0;" },
    { UC_AT_BEGIN, 0, "step[S] = 0;" },
    { UC_AT_BEGIN, 0, "q[tail++] = S;" },
    { UC_AT_NO_STEP, 0, "while (head < tail) {" },
    { UC_AT_TAKE, 1, "int u = q[head++];" },
    { UC_AT_TAKE, 1, "vis[u] = true;" },
    { UC_AT_FIND, 1, "if (u == E) return step[u];" },
    { UC_AT_LOOK, 1, "for (int v : neighbors(u))" },
    { UC_AT_LOOK, 2, "if (!vis[v]) {" },
    { UC_AT_PUT, 3, "step[v] = step[u] + 1;" },
    { UC_AT_PUT, 3, "q[tail++] = v;" },
    { UC_AT_NO_STEP, 2, "}" },
    { UC_AT_NO_STEP, 0, "}" },
    { UC_AT_END, 0, "return -1;" },
  },
};

gboolean
uc_listing_get_line (UcMethod method, UcNotation notation, int index, UcListingLine *line)
{
  const UcListingLine *lines = notation == UC_CPP ? cpp[method] : pseudocode[method];

  if (index >= UC_MAX_LISTING_LINES || lines[index].text == NULL)
    return FALSE;
  *line = lines[index];
  if (notation == UC_PSEUDOCODE)
    line->text = _ (line->text);
  return TRUE;
}

gboolean
uc_listing_line_is_present (const UcListingLine *line, UcMethod method, const UcMoment *moment)
{
  const gboolean has_tried_all = moment->phase == UC_PHASE_TRAPPED || method == UC_BACKTRACKING;
  const UcOccasion occasions[UC_EVENT_END + 1] = {
    [UC_EVENT_BEGIN] = UC_AT_BEGIN, [UC_EVENT_CHOOSE] = UC_AT_CHOOSE,
    [UC_EVENT_TAKE] = UC_AT_TAKE,   [UC_EVENT_PUT] = moment->n_put > 0 ? UC_AT_PUT : UC_AT_LOOK,
    [UC_EVENT_FIND] = UC_AT_FIND,   [UC_EVENT_END] = has_tried_all ? UC_AT_END : UC_AT_FIND,
  };

  return line->occasion == occasions[moment->event];
}
