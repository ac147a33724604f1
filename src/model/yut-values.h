/* The engine's plain values as property types, and what every object's properties share. */

#pragma once

#include <gio/gio.h>

#include "yut-comparison.h"
#include "yut-danger.h"
#include "yut-reaction.h"
#include "yut-search.h"
#include "yut-setup.h"
#include "yut-standings.h"

#define YUT_PARAM_READ (G_PARAM_READABLE | G_PARAM_STATIC_STRINGS)
#define YUT_PARAM_WRITE (G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS)
#define YUT_PARAM_READWRITE (G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS)
#define YUT_PARAM_CONSTRUCT (G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS)

/* Where a point is asked for and there is none. */
#define YUT_NOWHERE (YUT_HOME + 1)

/* Microseconds, as g_get_real_time() or g_get_monotonic_time() gives them. */
typedef gint64 (*YutClock) (void);

/* How the sticks lie. */
typedef struct
{
  YutSticks sticks;
  /* One of them lies off the mat. */
  gboolean is_nak;
  /* 0 for a tidy row; any other number is another way to lie scattered. */
  guint scatter;
  /* They are fanned out for the next player, and show no throw. */
  gboolean is_gathered;
  /* The stick that comes to rest last decides a wish or a fear, and so rolls on a while. */
  gboolean is_tense;
  /* They are one colour all over, as real ones often are. */
  gboolean is_plain;
} YutFall;

#define YUT_FALL_LAST_STICK(fall) ((fall)->scatter % YUT_N_STICKS)

#define YUT_FALL_GATHERED ((YutFall){ .sticks = 0x5, .is_gathered = TRUE })

/* How often each throw came up, beside how often it should. */
typedef struct
{
  guint counts[YUT_N_THROWS];
  /* They add up to 1. */
  double odds[YUT_N_THROWS];
} YutFrequencies;

#define YUT_TYPE_CHANCES (yut_chances_get_type ())
#define YUT_TYPE_COMPARISON (yut_comparison_get_type ())
#define YUT_TYPE_FALL (yut_fall_get_type ())
#define YUT_TYPE_FREQUENCIES (yut_frequencies_get_type ())
#define YUT_TYPE_MOVE (yut_move_get_type ())
#define YUT_TYPE_POSITION (yut_position_get_type ())
#define YUT_TYPE_REACTION (yut_reaction_get_type ())
#define YUT_TYPE_WISHES (yut_wishes_get_type ())
#define YUT_TYPE_RISKS (yut_risks_get_type ())
#define YUT_TYPE_RULES (yut_rules_get_type ())
#define YUT_TYPE_STANDINGS (yut_standings_get_type ())
#define YUT_TYPE_SETUP (yut_setup_get_type ())

GType yut_chances_get_type (void);
GType yut_comparison_get_type (void);
GType yut_fall_get_type (void);
GType yut_frequencies_get_type (void);
GType yut_move_get_type (void);
GType yut_position_get_type (void);
GType yut_reaction_get_type (void);
GType yut_wishes_get_type (void);
GType yut_risks_get_type (void);
GType yut_rules_get_type (void);
GType yut_setup_get_type (void);
GType yut_standings_get_type (void);

/* Defines the boxed type of a struct that owns nothing. */
#define YUT_DEFINE_PLAIN_TYPE(Name, name)                                                          \
  static Name *name##_duplicate (const Name *value) { return g_memdup2 (value, sizeof *value); }   \
  G_DEFINE_BOXED_TYPE_WITH_CODE (Name, name, name##_duplicate, g_free,                             \
                                 yut_type_set_size (g_define_type_id, sizeof (Name)))

/* 0 for any other type. */
gsize yut_type_get_size (GType type);
void yut_type_set_size (GType type, gsize size);

/* Each stores @value in @field and, only if that is a change, notifies and returns TRUE. */
gboolean yut_set_int (gpointer object, GParamSpec *pspec, int *field, int value);
gboolean yut_set_uint (gpointer object, GParamSpec *pspec, guint *field, guint value);
gboolean yut_set_boolean (gpointer object, GParamSpec *pspec, gboolean *field, gboolean value);

/* The same with a copy of @value, in which NULL counts as empty. */
gboolean yut_set_text (gpointer object, GParamSpec *pspec, char **field, const char *value);

/* For properties that are worked out from other state: notifies, in the order given, of each whose
 * value is not the one that this last saw. It takes indices into the file's “properties”. */
#define YUT_NOTIFY_CHANGES(object, ...)                                                            \
  yut_notify_changes (object, properties, (const guint[]){ __VA_ARGS__, 0 })
void yut_notify_changes (gpointer object, GParamSpec *const *properties, const guint *ids);

/* Item @index of @list, on loan from a list that keeps its items. */
gpointer yut_list_peek (gpointer list, guint index);
