#include "yut-notation.h"
#include "yut-record.h"

static void
append_header (GString *text, const YutRecord *record)
{
  const YutSetup *setup = yut_record_get_setup (record);
  const YutPosition *start = yut_record_get_custom_start (record);
  g_autofree char *rules = yut_rules_to_string (&setup->rules);

  g_string_append_printf (text, "yutnori %d\n", YUT_RECORD_FORMAT);
  g_string_append_printf (text, "rules %s\n", rules);
  g_string_append_printf (text, "pieces %u\n", setup->n_pieces);
  g_string_append_printf (text, "board %s\n", yut_shape_keys[setup->shape]);
  g_string_append_printf (text, "sticks %s\n", setup->real_sticks ? "real" : "app");
  g_string_append_printf (text, "seed %" G_GUINT64_FORMAT "\n", yut_record_get_seed (record));

  if (setup->first_seat == YUT_HIGHEST_THROW_STARTS)
    g_string_append (text, "first highest\n");
  else
    g_string_append_printf (text, "first %u\n", setup->first_seat + 1);

  for (guint seat = 0; seat < yut_setup_count_seats (setup); seat++)
    {
      g_string_append_printf (text, "player %s", yut_player_kind_keys[setup->kinds[seat]]);
      if (setup->names[seat] != NULL)
        g_string_append_printf (text, " %s", setup->names[seat]);
      g_string_append_c (text, '\n');
    }

  if (start != NULL)
    {
      g_autofree char *position = yut_position_to_string (start);

      g_string_append_printf (text, "position %s\n", position);
    }
}

static void
append_event (GString *text, const YutEvent *event)
{
  g_string_append (text, event->kind == YUT_EVENT_MOVE ? "move " : "throw ");
  g_string_append (text, yut_throw_to_string (event->result));

  if (event->kind == YUT_EVENT_MOVE)
    {
      g_string_append_c (text, ' ');
      yut_group_append (event->move.group, text);
      g_string_append_c (text, ' ');
      yut_group_append ((YutGroup){ { event->move.to.point, 0 }, 1 }, text);
      if (event->move.stacks)
        g_string_append (text, " stack");
    }
  g_string_append_c (text, '\n');
}

char *
yut_record_to_string (const YutRecord *self)
{
  GString *text = g_string_new (NULL);

  append_header (text, self);
  g_string_append_c (text, '\n');
  for (guint i = 0; i < yut_record_get_length (self); i++)
    append_event (text, yut_record_get_event (self, i));
  g_string_append (text, "end\n");

  return g_string_free (text, FALSE);
}
