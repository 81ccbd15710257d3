#include "model/io/examples/catalogue.h"

namespace bayesboard {

QList<ExampleEntry> exampleCatalogue() {
    return {
        {.name = "flu",
         .group = ExampleGroup::Start,
         .title = QT_TRANSLATE_NOOP("bayesboard", "Flu or cold?"),
         .teaches =
             QT_TRANSLATE_NOOP("bayesboard", "The whole method on five patients, with ε in place of a zero."),
         .citation = QT_TRANSLATE_NOOP(
             "bayesboard",
             "After the University of Melbourne’s lectures on naive Bayes. The score for Flu is exactly 4/15 "
             "ε, which is printed there as 0.26 ε and rounded here to 0.267 ε.")},
        {.name = "spam",
         .group = ExampleGroup::Start,
         .title = QT_TRANSLATE_NOOP("bayesboard", "A small spam filter"),
         .teaches = QT_TRANSLATE_NOOP("bayesboard", "A message is a bag of words, and each word has a say."),
         .note = QT_TRANSLATE_NOOP("bayesboard",
                                   "Each word is a factor: “free” counts twice, and “tomorrow”, which no "
                                   "message has, is left out. Try this: change the message to “Free lunch "
                                   "after the lecture”, and it goes to the inbox in spite of “free”.")},
        {.name = "illness",
         .group = ExampleGroup::Probability,
         .title = QT_TRANSLATE_NOOP("bayesboard", "A test for an illness"),
         .teaches = QT_TRANSLATE_NOOP("bayesboard",
                                      "Most who test positive are healthy, because the ill are so few."),
         .citation =
             QT_TRANSLATE_NOOP("bayesboard", "The rates are those of Gigerenzer and others, “Helping doctors "
                                             "and patients make sense of health statistics” (2007)."),
         .note = QT_TRANSLATE_NOOP(
             "bayesboard",
             "A good test comes back positive, and yet the patient is ill with only 9.17%. The crowd shows "
             "why. Try this: select the prior of ill and slide it to 10%, and the answer becomes 52.6%.")},
        {.name = "factories",
         .group = ExampleGroup::Probability,
         .title = QT_TRANSLATE_NOOP("bayesboard", "Three factories (Sheng and others)"),
         .teaches =
             QT_TRANSLATE_NOOP("bayesboard", "Total probability and Bayes’ rule, with three hypotheses."),
         .citation = QT_TRANSLATE_NOOP("bayesboard", "Sheng Zhou, Xie Shiqian and Pan Chengyi, Probability "
                                                     "and Statistics (盛骤等《概率论与数理统计》)."),
         .note = QT_TRANSLATE_NOOP(
             "bayesboard",
             "A part from the store is faulty. Who made it? B works best, but supplies so much that it is "
             "the likeliest, with 64%. Try this: observe a sound part instead, and B has 80.2%.")},
        {.name = "taxis",
         .group = ExampleGroup::Probability,
         .title = QT_TRANSLATE_NOOP("bayesboard", "The taxis (Tversky and Kahneman)"),
         .teaches = QT_TRANSLATE_NOOP("bayesboard", "A reliable witness is outweighed by the base rate."),
         .citation = QT_TRANSLATE_NOOP("bayesboard",
                                       "Tversky and Kahneman, “Evidential impact of base rates” (1982)."),
         .note = QT_TRANSLATE_NOOP("bayesboard",
                                   "A witness who names colours rightly four times in five says that the "
                                   "taxi was blue. Green taxis are so common that blue has only 41.4%. Try "
                                   "this: let a second witness say blue, and it has 73.8%.")},
        {.name = "monty-hall",
         .group = ExampleGroup::Probability,
         .title = QT_TRANSLATE_NOOP("bayesboard", "Monty Hall"),
         .teaches = QT_TRANSLATE_NOOP("bayesboard", "What the host could have done is evidence too."),
         .citation = QT_TRANSLATE_NOOP("bayesboard", "Selvin, letters to The American Statistician (1975)."),
         .note = QT_TRANSLATE_NOOP(
             "bayesboard",
             "You pick door 1. The host, who never shows the car, opens door 3. He had no choice if the car "
             "is behind door 2, so that door now has 2/3, and you should switch.")},
        {.name = "two-tests",
         .group = ExampleGroup::Probability,
         .title = QT_TRANSLATE_NOOP("bayesboard", "A second test (Mitchell)"),
         .teaches = QT_TRANSLATE_NOOP("bayesboard", "The first posterior is the second prior."),
         .citation = QT_TRANSLATE_NOOP("bayesboard", "Mitchell, Machine Learning, exercise 6.1."),
         .note = QT_TRANSLATE_NOOP(
             "bayesboard", "One positive test raises cancer from 0.8% to 20.9%, and a second, independent "
                           "one to 89.6%. Try this: make the second test negative, and it falls to 0.54%.")},
        {.name = "sweet-bags",
         .group = ExampleGroup::Probability,
         .title = QT_TRANSLATE_NOOP("bayesboard", "Five bags of sweets (Russell and Norvig)"),
         .teaches = QT_TRANSLATE_NOOP("bayesboard", "Beliefs follow the evidence, draw by draw."),
         .citation = QT_TRANSLATE_NOOP("bayesboard",
                                       "Russell and Norvig, Artificial Intelligence: A Modern Approach."),
         .note = QT_TRANSLATE_NOOP(
             "bayesboard",
             "The five kinds of bag look alike and hold different mixes. Five cherries in a row make the bag "
             "of nothing but cherries the favourite. One lime then rules it out, and leaves h2 with 65.0%.")},
        {.name = "smokers",
         .group = ExampleGroup::Probability,
         .title = QT_TRANSLATE_NOOP("bayesboard", "A two-way table"),
         .teaches =
             QT_TRANSLATE_NOOP("bayesboard", "Joint and conditional probabilities, read off four counts."),
         .note = QT_TRANSLATE_NOOP(
             "bayesboard", "In this made-up survey 30 of the 100 smokers have cancer, and 40 of all the 300 "
                           "people. Try this: choose Independence, and check the four cells one by one.")},
        {.name = "dentist",
         .group = ExampleGroup::Probability,
         .title = QT_TRANSLATE_NOOP("bayesboard", "At the dentist (Russell and Norvig)"),
         .teaches =
             QT_TRANSLATE_NOOP("bayesboard", "A joint table answers every question about its variables."),
         .citation = QT_TRANSLATE_NOOP("bayesboard",
                                       "Russell and Norvig, Artificial Intelligence: A Modern Approach."),
         .note = QT_TRANSLATE_NOOP(
             "bayesboard",
             "Given toothache, a cavity has 0.6. Try this: add “or Catch = yes” to event B, and it has 6/13. "
             "Or choose Independence: Toothache and Catch are independent once Cavity is given.")},
        {.name = "play-tennis",
         .group = ExampleGroup::Textbooks,
         .title = QT_TRANSLATE_NOOP("bayesboard", "Play tennis (Mitchell)"),
         .teaches =
             QT_TRANSLATE_NOOP("bayesboard", "The classic: four categories, plain counts and no smoothing."),
         .citation = QT_TRANSLATE_NOOP("bayesboard", "Mitchell, Machine Learning."),
         .note = QT_TRANSLATE_NOOP("bayesboard",
                                   "From Mitchell, Machine Learning. The book’s scores are 0.0053 for Yes "
                                   "and 0.0206 for No, rounded from 1/189 and 18/875. Yes is the commoner "
                                   "class, but this day’s weather outweighs the prior.")},
        {.name = "buys-computer",
         .group = ExampleGroup::Textbooks,
         .title = QT_TRANSLATE_NOOP("bayesboard", "Buys a computer (Han and Kamber)"),
         .teaches = QT_TRANSLATE_NOOP("bayesboard", "Attributes that pull in different directions."),
         .citation = QT_TRANSLATE_NOOP("bayesboard", "Han and Kamber, Data Mining."),
         .note = QT_TRANSLATE_NOOP("bayesboard",
                                   "From Han and Kamber, Data Mining. The book’s scores are 0.028 for yes "
                                   "and 0.007 for no, rounded from 16/567 and 6/875. Youth speaks against "
                                   "buying, and being a student speaks for it more strongly.")},
        {.name = "stolen-cars",
         .group = ExampleGroup::Textbooks,
         .title = QT_TRANSLATE_NOOP("bayesboard", "Stolen cars (Meisner)"),
         .teaches =
             QT_TRANSLATE_NOOP("bayesboard", "The m-estimate pulls small counts towards an even share."),
         .citation = QT_TRANSLATE_NOOP("bayesboard", "Meisner, “Naive Bayes Classifier example”."),
         .note = QT_TRANSLATE_NOOP(
             "bayesboard", "From Meisner, “Naive Bayes Classifier example”, with the m-estimate and m = 3. "
                           "The source prints 0.037 for Yes and 0.069 for No, because it cuts each factor "
                           "short before multiplying. The whole factors give 0.0385 and 0.0692.")},
        {.name = "li-hang",
         .group = ExampleGroup::Textbooks,
         .title = QT_TRANSLATE_NOOP("bayesboard", "Examples 4.1 and 4.2 (Li Hang)"),
         .teaches = QT_TRANSLATE_NOOP("bayesboard", "One case by plain counts, then with Laplace smoothing."),
         .citation =
             QT_TRANSLATE_NOOP("bayesboard", "Li Hang, Statistical Learning Methods (李航《统计学习方法》)."),
         .note = QT_TRANSLATE_NOOP(
             "bayesboard", "From Li Hang, Statistical Learning Methods. As in example 4.1, class 1 scores "
                           "1/45 and class −1 scores 1/15. Try this: under Zero counts, choose Laplace "
                           "smoothing and smooth the priors too, for the 5/153 and 28/459 of example 4.2.")},
        {.name = "weather-numeric",
         .group = ExampleGroup::Textbooks,
         .title = QT_TRANSLATE_NOOP("bayesboard", "Weather in numbers (Witten and Frank)"),
         .teaches = QT_TRANSLATE_NOOP("bayesboard", "Bell curves for numbers, beside counts for categories."),
         .citation = QT_TRANSLATE_NOOP("bayesboard", "Witten and Frank, Data Mining."),
         .note = QT_TRANSLATE_NOOP(
             "bayesboard", "From Witten and Frank, Data Mining. The book’s score for yes is 0.000036, as "
                           "here. One printing has 0.000108 for no, because it takes 0.0221 for the density "
                           "at temperature 66. That density is 0.0279, and the score is 0.000136.")},
        {.name = "person",
         .group = ExampleGroup::Textbooks,
         .title = QT_TRANSLATE_NOOP("bayesboard", "Height, weight and feet (Wikipedia)"),
         .teaches = QT_TRANSLATE_NOOP("bayesboard", "Numbers only, and a density that is greater than 1."),
         .citation = QT_TRANSLATE_NOOP("bayesboard", "Wikipedia, “Naive Bayes classifier”."),
         .note = QT_TRANSLATE_NOOP(
             "bayesboard",
             "From Wikipedia, “Naive Bayes classifier”. The article’s scores are 5.3778 × 10⁻⁴ for female "
             "and 6.1984 × 10⁻⁹ for male. It rounds on the way; without that they are 5.3779 × 10⁻⁴ and "
             "6.1971 × 10⁻⁹. The density of height 6 for male is above 1, as a density may be.")},
        {.name = "loan-default",
         .group = ExampleGroup::Textbooks,
         .title = QT_TRANSLATE_NOOP("bayesboard", "Loan default (Tan, Steinbach and Kumar)"),
         .teaches = QT_TRANSLATE_NOOP("bayesboard", "A bell curve, and a zero that settles the matter."),
         .citation =
             QT_TRANSLATE_NOOP("bayesboard", "Tan, Steinbach and Kumar, Introduction to Data Mining."),
         .note = QT_TRANSLATE_NOOP(
             "bayesboard",
             "From Tan, Steinbach and Kumar, Introduction to Data Mining. The book prints 0.0024 for No and "
             "0 for Yes, from rounded factors and without the prior. With the prior of 7/10, No scores "
             "0.00164. Yes scores 0 because no defaulter in the table is married.")},
        {.name = "watermelon",
         .group = ExampleGroup::Textbooks,
         .title = QT_TRANSLATE_NOOP("bayesboard", "Watermelons (Zhou Zhihua)"),
         .teaches = QT_TRANSLATE_NOOP("bayesboard", "Six categories and two numbers, in a Chinese table."),
         .citation = QT_TRANSLATE_NOOP(
             "bayesboard", "Zhou Zhihua, Machine Learning (周志华《机器学习》), watermelon data set 3.0."),
         .note = QT_TRANSLATE_NOOP(
             "bayesboard",
             "From Zhou Zhihua, Machine Learning: is the first melon a good one? The book’s scores are 0.052 "
             "for 是 (yes) and 6.80 × 10⁻⁵ for 否 (no); unrounded factors give 6.86 × 10⁻⁵. Some printings "
             "have 0.038 instead of 0.052, from two miscounts.")},
        {.name = "china",
         .group = ExampleGroup::Textbooks,
         .title = QT_TRANSLATE_NOOP("bayesboard", "About China? (Manning and others)"),
         .teaches = QT_TRANSLATE_NOOP("bayesboard", "Word counts and word presence disagree on one text."),
         .citation = QT_TRANSLATE_NOOP(
             "bayesboard", "Manning, Raghavan and Schütze, Introduction to Information Retrieval."),
         .note = QT_TRANSLATE_NOOP(
             "bayesboard",
             "From Manning, Raghavan and Schütze, Introduction to Information Retrieval. By word counts yes "
             "wins, with scores that the book rounds to 0.0003 and 0.0001. Try this: choose word presence in "
             "Lesson › Estimates. “Chinese” now counts only once, and no wins by 0.022 to 0.005.")},
        {.name = "staff",
         .group = ExampleGroup::Textbooks,
         .title = QT_TRANSLATE_NOOP("bayesboard", "Staff by counts (Han and Kamber)"),
         .teaches = QT_TRANSLATE_NOOP("bayesboard", "Eleven lines stand for 165 people."),
         .citation = QT_TRANSLATE_NOOP("bayesboard", "Han and Kamber, Data Mining, exercise 8.7."),
         .note = QT_TRANSLATE_NOOP(
             "bayesboard",
             "From Han and Kamber, Data Mining. Each line stands for as many people as its count says. No "
             "senior is aged 26-30, so Laplace smoothing is on, and junior wins with 95.07%.")},
        {.name = "fruit",
         .group = ExampleGroup::Textbooks,
         .title = QT_TRANSLATE_NOOP("bayesboard", "A thousand fruit"),
         .teaches = QT_TRANSLATE_NOOP("bayesboard", "A summary by class is all that naive Bayes needs."),
         .citation = QT_TRANSLATE_NOOP("bayesboard", "The counts are from the Stack Overflow question “A "
                                                     "simple explanation of Naive Bayes Classification”."),
         .note = QT_TRANSLATE_NOOP(
             "bayesboard",
             "A long, sweet, yellow fruit scores 0.252 as a banana, 0 as an orange and 0.01875 as another "
             "kind. The rows are not needed, only how many of each class have each feature.")},
        {.name = "film-review",
         .group = ExampleGroup::Textbooks,
         .title = QT_TRANSLATE_NOOP("bayesboard", "Given word likelihoods (Jurafsky and Martin)"),
         .teaches = QT_TRANSLATE_NOOP("bayesboard", "Each word is one more observation."),
         .citation = QT_TRANSLATE_NOOP("bayesboard", "Jurafsky and Martin, Speech and Language Processing."),
         .note = QT_TRANSLATE_NOOP(
             "bayesboard",
             "From Jurafsky and Martin. The table has only the five words of the review, so its likelihoods "
             "add up to less than 1. In spite of “like”, neg wins with 61.9%.")},
        {.name = "each-word-once",
         .group = ExampleGroup::Textbooks,
         .title = QT_TRANSLATE_NOOP("bayesboard", "Each word once (Jurafsky and Martin)"),
         .teaches = QT_TRANSLATE_NOOP("bayesboard", "Binary counts and full counts disagree on one review."),
         .citation = QT_TRANSLATE_NOOP("bayesboard", "Jurafsky and Martin, Speech and Language Processing."),
         .note = QT_TRANSLATE_NOOP(
             "bayesboard", "From Jurafsky and Martin. With each word counted once in a text, neg wins with "
                           "58.5%. Try this: choose word counts in Lesson › Estimates, and pos wins.")},
        {.name = "least-risk",
         .group = ExampleGroup::Textbooks,
         .title = QT_TRANSLATE_NOOP("bayesboard", "The least risk (Bian and Zhang)"),
         .teaches = QT_TRANSLATE_NOOP("bayesboard",
                                      "When a miss is costly, the less likely class is the better choice."),
         .citation = QT_TRANSLATE_NOOP(
             "bayesboard",
             "Bian Zhaoqi and Zhang Xuegong, Pattern Recognition (边肇祺、张学工《模式识别》)."),
         .note = QT_TRANSLATE_NOOP(
             "bayesboard", "The cell is probably normal, with 9/11. But a miss costs 6 and a false alarm 1, "
                           "so calling it normal risks 12/11, and calling it abnormal only 9/11.")},
        {.name = "zero-count",
         .group = ExampleGroup::Properties,
         .title = QT_TRANSLATE_NOOP("bayesboard", "A zero wipes out the evidence"),
         .teaches =
             QT_TRANSLATE_NOOP("bayesboard", "One value that a class never had outvotes all the rest."),
         .note = QT_TRANSLATE_NOOP("bayesboard",
                                   "Long, soft and sweet all say banana. But no banana in the table is "
                                   "green, and that one zero makes its whole score 0. Try this: choose "
                                   "Laplace smoothing under Zero counts, and banana wins with 75%.")},
        {.name = "irrelevant-attribute",
         .group = ExampleGroup::Properties,
         .title = QT_TRANSLATE_NOOP("bayesboard", "An irrelevant attribute"),
         .teaches = QT_TRANSLATE_NOOP("bayesboard",
                                      "It gives every class much the same factor, so it changes little."),
         .note = QT_TRANSLATE_NOOP(
             "bayesboard",
             "Your socks do not delay the bus, so they give both classes much the same factor. Try this: "
             "switch the Socks column off. The probability of late only moves from 85.2% to 82.8%.")},
        {.name = "noisy-row",
         .group = ExampleGroup::Properties,
         .title = QT_TRANSLATE_NOOP("bayesboard", "One noisy row"),
         .teaches = QT_TRANSLATE_NOOP("bayesboard", "A wrong label shifts each count by one at most."),
         .note = QT_TRANSLATE_NOOP(
             "bayesboard", "A row is only one count among many, even when it matches the case exactly. Try "
                           "this: mislabel row 1 by changing its Bus to on time. The probability of late "
                           "slips from 82.8% to 77.0%, and the prediction stands.")},
        {.name = "unknown-cells",
         .group = ExampleGroup::Properties,
         .title = QT_TRANSLATE_NOOP("bayesboard", "Unknown cells"),
         .teaches =
             QT_TRANSLATE_NOOP("bayesboard", "A gap is left out of one count, and its row still serves."),
         .note = QT_TRANSLATE_NOOP(
             "bayesboard",
             "An unknown cell is left out of its own column’s counts, and the rest of its row is used. Try "
             "this: delete the Weather of row 1. The likelihood of rain for late goes from 3/4 to 2/3, while "
             "the priors and the factors for Time stay as they are.")},
        {.name = "duplicated-attribute",
         .group = ExampleGroup::Properties,
         .title = QT_TRANSLATE_NOOP("bayesboard", "A duplicated attribute"),
         .teaches =
             QT_TRANSLATE_NOOP("bayesboard", "The same evidence, counted twice, makes it overconfident."),
         .note = QT_TRANSLATE_NOOP(
             "bayesboard", "The road is wet exactly when it rains, so Road says nothing new, yet naive Bayes "
                           "counts it as fresh evidence. Try this: switch the Road column off. The "
                           "probability of late falls from an overconfident 92.01% to 82.8%.")},
        {.name = "two-switches",
         .group = ExampleGroup::Properties,
         .title = QT_TRANSLATE_NOOP("bayesboard", "Two switches"),
         .teaches =
             QT_TRANSLATE_NOOP("bayesboard", "Exclusive or defeats it: neither switch says anything alone."),
         .note = QT_TRANSLATE_NOOP(
             "bayesboard",
             "The light is lit when the two switches differ. Neither says anything alone, and naive Bayes "
             "only looks at one at a time, so every case is a tie. Try this: switch on the Positions column, "
             "which looks at both together, and lit wins with 100%. Or go to the Network page, and draw an "
             "arc from Upstairs to Downstairs.")},
        {.name = "rare-disease",
         .group = ExampleGroup::Properties,
         .title = QT_TRANSLATE_NOOP("bayesboard", "A rare disease"),
         .teaches =
             QT_TRANSLATE_NOOP("bayesboard", "A good test, a positive result, and still the prior decides."),
         .note = QT_TRANSLATE_NOOP(
             "bayesboard",
             "The test was right for 9 in 10 of the ill and 9 in 10 of the healthy. But only 1 person in 100 "
             "is ill, so the priors are set by hand, and a positive result means ill with only 8.33%. Try "
             "this: set both priors to 0.5 in Lesson › Estimates, and it becomes 90%.")},
        {.name = "burglary",
         .group = ExampleGroup::Networks,
         .title = QT_TRANSLATE_NOOP("bayesboard", "The burglar alarm (Pearl)"),
         .teaches =
             QT_TRANSLATE_NOOP("bayesboard", "Two calls, one alarm, and a burglary that is still unlikely."),
         .citation =
             QT_TRANSLATE_NOOP("bayesboard", "Pearl, Probabilistic Reasoning in Intelligent Systems; Russell "
                                             "and Norvig, Artificial Intelligence: A Modern Approach."),
         .note = QT_TRANSLATE_NOOP("bayesboard",
                                   "From Pearl, and Russell and Norvig. Both neighbours call, and a burglary "
                                   "has the book’s 28.4%. Try this: observe an earthquake too. It explains "
                                   "the alarm, and the burglary falls to 0.33%.")},
        {.name = "sprinkler",
         .group = ExampleGroup::Networks,
         .title = QT_TRANSLATE_NOOP("bayesboard", "The wet grass (Russell and Norvig)"),
         .teaches =
             QT_TRANSLATE_NOOP("bayesboard", "Explaining away: one cause makes the other less likely."),
         .citation = QT_TRANSLATE_NOOP("bayesboard",
                                       "Russell and Norvig, Artificial Intelligence: A Modern Approach."),
         .note = QT_TRANSLATE_NOOP(
             "bayesboard",
             "From Russell and Norvig. The grass is wet, so rain has 70.8%. Try this: observe that the "
             "sprinkler was on. It explains the wet grass away, and rain falls to 32.0%.")},
        {.name = "asia",
         .group = ExampleGroup::Networks,
         .title = QT_TRANSLATE_NOOP("bayesboard", "A visit to Asia (Lauritzen and Spiegelhalter)"),
         .teaches =
             QT_TRANSLATE_NOOP("bayesboard", "Eight variables, with some to drop and an order to choose."),
         .citation = QT_TRANSLATE_NOOP("bayesboard", "Lauritzen and Spiegelhalter, “Local computations with "
                                                     "probabilities on graphical structures” (1988)."),
         .note = QT_TRANSLATE_NOOP(
             "bayesboard",
             "From Lauritzen and Spiegelhalter. A patient back from Asia is short of breath, and "
             "tuberculosis has 8.78%. Try this: observe a positive X-ray, and it rises to 39.2%.")},
    };
}

} // namespace bayesboard
