/* Asks who is learning, on the way to the course. */

#pragma once

#include "yut-page.h"

#define YUT_TYPE_LEARNER_PAGE (yut_learner_page_get_type ())
G_DECLARE_FINAL_TYPE (YutLearnerPage, yut_learner_page, YUT, LEARNER_PAGE, YutPage)
