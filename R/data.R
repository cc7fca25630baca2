#' Age and Alzheimer's disease in eleven invented patients
#'
#' A data set small enough to work through by hand, as `vignette("alzheimer")` does.
#'
#' @format A data frame of 11 rows:
#' * `age` (`numeric`): in years.
#' * `disease` (`factor`): `"No"` or `"Yes"`.
#' @source Guilherme Parreira's tutorial "Curva ROC" (2018). The patients are not real.
#' @examples
#' roc(disease ~ age, alzheimer)
"alzheimer"

#' Outcome and biomarkers after subarachnoid haemorrhage
#'
#' Patients admitted with an aneurysmal subarachnoid haemorrhage, with two blood
#' markers and a clinical grade from admission and their state six months on.
#'
#' @format A data frame of 113 rows:
#' * `gos6` (`ordered`): the Glasgow Outcome Scale at six months, from 1 (worst) to 5.
#' * `outcome` (`factor`): `"Good"` for 4 or 5 on that scale, otherwise `"Poor"`.
#' * `gender` (`factor`): `"Male"` or `"Female"`.
#' * `age` (`integer`): in years.
#' * `wfns` (`ordered`): the World Federation of Neurosurgical Societies grade, from 1 (best) to 5.
#' * `s100b`, `ndka` (`numeric`): the concentrations of the proteins S100B and
#'   nucleoside diphosphate kinase A.
#' @source Turck N, Vutskits L, Sanchez-Pena P, Robin X, Hainard A, Gex-Fabry M,
#'   Fouda C, Bassem H, Mueller M, Lisacek F, Puybasset L, Sanchez JC (2010). A
#'   multiparameter panel method for outcome prediction following aneurysmal
#'   subarachnoid hemorrhage. *Intensive Care Medicine* 36, 107-115.
#'
#'   The values are those distributed with pROC 1.19.1 by Xavier Robin and
#'   colleagues, under the GNU General Public License, version 3 or later.
#' @examples
#' roc(outcome ~ s100b, aSAH)
"aSAH"
