/* What every page has: a header bar with the main menu, and the session that it shows.
 * Pages keep no state, so the window can make one afresh in another language. */

#pragma once

#include <adwaita.h>

#include "yut-session.h"

#define YUT_TYPE_PAGE (yut_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (YutPage, yut_page, YUT, PAGE, AdwBin)

struct _YutPageClass
{
  AdwBinClass parent_class;

  /* Fills the page from its session. */
  void (*populate) (YutPage *self);
};

GtkWidget *yut_page_new (GType type, YutSession *session, gboolean can_go_back);
YutSession *yut_page_get_session (YutPage *self);

/* Cancelled when the page leaves the window. */
GCancellable *yut_page_get_cancellable (YutPage *self);

void yut_page_set_title (YutPage *self, const char *title, const char *subtitle);
void yut_page_set_content (YutPage *self, GtkWidget *content);

/* What takes the focus when the page is shown; the content unless set. */
void yut_page_set_focus_widget (YutPage *self, GtkWidget *widget);

/* The pages, which only the window makes. */
GType yut_home_page_get_type (void);
GType yut_course_page_get_type (void);
GType yut_lesson_page_get_type (void);
GType yut_new_game_page_get_type (void);
GType yut_game_page_get_type (void);
GType yut_house_rules_page_get_type (void);
GType yut_rules_page_get_type (void);
GType yut_moves_page_get_type (void);
GType yut_review_page_get_type (void);
GType yut_recent_page_get_type (void);
GType yut_statistics_page_get_type (void);
GType yut_preferences_page_get_type (void);
