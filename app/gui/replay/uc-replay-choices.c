#include "uc-replay-choices.h"

#include "uc-state.h"

typedef struct {
  UcMethod method;
  gboolean is_by_cell;
  gboolean is_cpp;
} Choices;

static const UcStateField fields[] = {
  { "replay-method", G_STRUCT_OFFSET (Choices, method), UC_N_METHODS - 1 },
  { "replay-by-cell", G_STRUCT_OFFSET (Choices, is_by_cell), TRUE },
  { "replay-cpp", G_STRUCT_OFFSET (Choices, is_cpp), TRUE },
  { NULL },
};

static void
remember (UcReplayController *controller)
{
  g_autofree char *order = NULL;
  Choices choices;

  if (!uc_replay_controller_is_open (controller))
    return;
  g_object_get (controller, "method", &choices.method, "by-cell", &choices.is_by_cell, "cpp",
                &choices.is_cpp, "order", &order, NULL);
  uc_state_set_fields (UC_STATE_GLOBAL, fields, &choices);
  uc_state_set_text (UC_STATE_GLOBAL, "replay-order", order);
}

void
uc_replay_choices_keep (UcReplayController *controller)
{
  g_autofree char *order = uc_state_get_text (UC_STATE_GLOBAL, "replay-order");
  Choices choices = { UC_BREADTH_FIRST };

  uc_state_get_fields (UC_STATE_GLOBAL, fields, &choices);
  g_object_set (controller, "method", choices.method, "by-cell", choices.is_by_cell, "cpp",
                choices.is_cpp, "order", order, NULL);
  g_signal_connect (controller, "notify", G_CALLBACK (remember), NULL);
}
