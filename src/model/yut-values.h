/* The engine's plain values as property types, and what every object's properties share. */

#pragma once

#include <gio/gio.h>

#include "yut-comparison.h"
#include "yut-danger.h"
#include "yut-search.h"
#include "yut-setup.h"

#define YUT_PARAM_READ (G_PARAM_READABLE | G_PARAM_STATIC_STRINGS)
#define YUT_PARAM_WRITE (G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS)
#define YUT_PARAM_READWRITE (G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS)
#define YUT_PARAM_CONSTRUCT (G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS)

/* Where a point is asked for and there is none. */
#define YUT_NOWHERE (YUT_HOME + 1)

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
} YutFall;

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
#define YUT_TYPE_RISKS (yut_risks_get_type ())
#define YUT_TYPE_RULES (yut_rules_get_type ())
#define YUT_TYPE_SETUP (yut_setup_get_type ())

GType yut_chances_get_type (void);
GType yut_comparison_get_type (void);
GType yut_fall_get_type (void);
GType yut_frequencies_get_type (void);
GType yut_move_get_type (void);
GType yut_position_get_type (void);
GType yut_risks_get_type (void);
GType yut_rules_get_type (void);
GType yut_setup_get_type (void);

/* Defines the boxed type of a struct that owns nothing. */
#define YUT_DEFINE_PLAIN_TYPE(Name, name)                                                          \
  static Name *name##_duplicate (const Name *value) { return g_memdup2 (value, sizeof *value); }   \
  G_DEFINE_BOXED_TYPE (Name, name, name##_duplicate, g_free)

/* Each stores @value in @field and, only if that is a change, notifies and returns TRUE. */
gboolean yut_set_int (gpointer object, GParamSpec *pspec, int *field, int value);
gboolean yut_set_uint (gpointer object, GParamSpec *pspec, guint *field, guint value);
gboolean yut_set_boolean (gpointer object, GParamSpec *pspec, gboolean *field, gboolean value);

/* The same with a copy of @value, in which NULL counts as empty. */
gboolean yut_set_text (gpointer object, GParamSpec *pspec, char **field, const char *value);

/* Notifies of @properties from @first to @last, for those that are worked out from the same state.
 */
void yut_notify_range (gpointer object, GParamSpec *const *properties, guint first, guint last);

/* Item @index of @list, on loan from a list that keeps its items. */
gpointer yut_list_peek (gpointer list, guint index);
