<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>bayesboard</name>
    <message>
        <source>%1: There are no rows to count. A row needs a value under “%2”.</source>
        <translation>%1：沒有可計數的資料列。資料列的「%2」欄必須有值。</translation>
    </message>
    <message>
        <source>Prints the working for one case.</source>
        <translation>輸出一個案例的計算過程。</translation>
    </message>
    <message>
        <source>The result could not be written: %1.</source>
        <translation>無法寫出結果：%1。</translation>
    </message>
    <message>
        <source>Notice: %1</source>
        <translation>注意：%1</translation>
    </message>
    <message>
        <source>“%1” is the source itself. Write to another file.</source>
        <translation>「%1」就是來源檔案，請寫入其他檔案。</translation>
    </message>
    <message>
        <source>--%1 takes NAME=VALUE, but “%2” has no “=”.</source>
        <translation>--%1 的格式是 NAME=VALUE，但「%2」沒有「=」。</translation>
    </message>
    <message>
        <source>--separator takes one character, “tab” or “space”, not “%1”.</source>
        <translation>--separator 只接受單一字元、「tab」或「space」，不能是「%1」。</translation>
    </message>
    <message>
        <source>Give either --header or --no-header, not both.</source>
        <translation>--header 與 --no-header 只能擇一。</translation>
    </message>
    <message>
        <source>The column “%1” is given two kinds.</source>
        <translation>「%1」欄被指定了兩種型態。</translation>
    </message>
    <message>
        <source>The column to predict.</source>
        <translation>要預測的欄位。</translation>
    </message>
    <message>
        <source>Read the column as a category. Repeatable.</source>
        <translation>將該欄讀為類別型。可重複指定。</translation>
    </message>
    <message>
        <source>Read the column as numbers. Repeatable.</source>
        <translation>將該欄讀為數值。可重複指定。</translation>
    </message>
    <message>
        <source>Read the column as text. Repeatable.</source>
        <translation>將該欄讀為文字。可重複指定。</translation>
    </message>
    <message>
        <source>Switch the column off. Repeatable.</source>
        <translation>停用該欄。可重複指定。</translation>
    </message>
    <message>
        <source>The rule for zeros: none, epsilon[:E], laplace[:A] or m-estimate:M.</source>
        <translation>零機率處理方式：none、epsilon[:E]、laplace[:A] 或 m-estimate:M。</translation>
    </message>
    <message>
        <source>Apply the rule to the priors too.</source>
        <translation>事前機率也套用此處理方式。</translation>
    </message>
    <message>
        <source>A prior set by hand. Give one for every class.</source>
        <translation>手動設定的事前機率。每個類別都要給一個。</translation>
    </message>
    <message>
        <source>The encoding of a text file that is not UTF-8.</source>
        <translation>非 UTF-8 文字檔的編碼。</translation>
    </message>
    <message>
        <source>What separates cells: a character, tab or space.</source>
        <translation>儲存格的分隔符號：單一字元、tab 或 space。</translation>
    </message>
    <message>
        <source>The first row names the columns.</source>
        <translation>第一列是欄位名稱。</translation>
    </message>
    <message>
        <source>The first row is data.</source>
        <translation>第一列是資料。</translation>
    </message>
    <message>
        <source>The sheet of a workbook.</source>
        <translation>活頁簿中的工作表。</translation>
    </message>
    <message>
        <source>The cells of a sheet, such as B5:G19.</source>
        <translation>工作表的儲存格範圍，例如 B5:G19。</translation>
    </message>
    <message>
        <source>Marks an unknown cell, in place of NA, N/A and the like. Repeatable.</source>
        <translation>表示未知值的記號，取代 NA、N/A 等。可重複指定。</translation>
    </message>
    <message>
        <source>Name one source, not both “%1” and “%2”.</source>
        <translation>只能指定一個來源，不能同時給「%1」和「%2」。</translation>
    </message>
    <message>
        <source>Name a source: a table, a lesson or example:flu.</source>
        <translation>請指定來源：表格、教材或 example:flu-zh_TW。</translation>
    </message>
    <message>
        <source>Usage: bayesboard %1 [options]</source>
        <translation>用法：bayesboard %1 [選項]</translation>
    </message>
    <message>
        <source>Without a window (add --help for each one’s options):</source>
        <translation>不開啟視窗的指令（加上 --help 可查看各自的選項）：</translation>
    </message>
    <message>
        <source>There is no display for the window. Use classify or --screenshot.</source>
        <translation>沒有可顯示視窗的螢幕。請改用 classify 或 --screenshot。</translation>
    </message>
    <message>
        <source>“%1” is not a language of this program. Use one of: %2.</source>
        <translation>本程式不支援語言「%1」。可用的有：%2。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>顯示此說明。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>顯示版本。</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>下列之一：%1。</translation>
    </message>
    <message>
        <source>“%1” is not a paper size. Use a4 or letter.</source>
        <translation>沒有「%1」這種紙張大小。請用 a4 或 letter。</translation>
    </message>
    <message>
        <source>Write to this file instead of standard output.</source>
        <translation>寫入此檔案，而非標準輸出。</translation>
    </message>
    <message>
        <source>a4 (the default) or letter.</source>
        <translation>a4（預設）或 letter。</translation>
    </message>
    <message>
        <source>The heading, in place of the lesson’s title.</source>
        <translation>用來取代教材標題的標題。</translation>
    </message>
    <message>
        <source>--size takes a width and a height up to %1, such as 1366x768, not “%2”.</source>
        <translation>--size 需要不超過 %1 的寬與高，例如 1366x768，不能是「%2」。</translation>
    </message>
    <message numerus="yes">
        <source>There is no step “%1”. This lesson has %Ln step(s).</source>
        <translation>
            <numerusform>沒有步驟「%1」。這份教材共有 %Ln 個步驟。</numerusform>
        </translation>
    </message>
    <message>
        <source>--theme takes light, dark or high-contrast, not “%1”.</source>
        <translation>--theme 只接受 light、dark 或 high-contrast，不能是「%1」。</translation>
    </message>
    <message>
        <source>--practise goes with neither --present nor --step.</source>
        <translation>--practise 不能與 --present 或 --step 併用。</translation>
    </message>
    <message>
        <source>Give --screenshot a file that ends in .png.</source>
        <translation>請為 --screenshot 指定副檔名為 .png 的檔案。</translation>
    </message>
    <message>
        <source>Opens the window, on the flu example if no source is named.</source>
        <translation>開啟視窗；未指定來源時開啟流感範例。</translation>
    </message>
    <message>
        <source>Start at this step, counting from 1.</source>
        <translation>從這個步驟開始（由 1 起算）。</translation>
    </message>
    <message>
        <source>Start presenting, on the whole screen.</source>
        <translation>以全螢幕開始簡報。</translation>
    </message>
    <message>
        <source>Start with the numbers blank, to be filled in.</source>
        <translation>開始時數字留白，供練習填寫。</translation>
    </message>
    <message>
        <source>light, dark or high-contrast.</source>
        <translation>light、dark 或 high-contrast。</translation>
    </message>
    <message>
        <source>The size of the window.</source>
        <translation>視窗的大小。</translation>
    </message>
    <message>
        <source>Draw the window into this file and exit. Needs no display.</source>
        <translation>將視窗畫面存入此檔案後結束。不需要螢幕。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 需要 %2 到 %3 的整數，不能是「%4」。</translation>
    </message>
    <message>
        <source>Worksheets choose their own cases, so leave out --given.</source>
        <translation>學習單會自行挑選案例，請不要加 --given。</translation>
    </message>
    <message>
        <source>Picks the cases. The same seed gives the same sheets. The default is 1.</source>
        <translation>用來挑選案例。種子相同，學習單就相同。預設為 1。</translation>
    </message>
    <message>
        <source>Write the answer key instead of the sheets.</source>
        <translation>輸出解答，而非學習單。</translation>
    </message>
    <message>
        <source>Makes different exercises from a lesson, or their answer key.</source>
        <translation>由教材產生不同的習題或其解答。</translation>
    </message>
    <message>
        <source>The class “%1” has no prior, and every class needs one.</source>
        <translation>類別「%1」沒有事前機率，但每個類別都必須有。</translation>
    </message>
    <message>
        <source>The priors must add up to 1, but those of the classes with rows add up to %1.</source>
        <translation>事前機率的總和必須是 1，但有資料的類別加起來是 %1。</translation>
    </message>
    <message>
        <source>%1 is unknown in every row of %2, so there its values are taken as equally likely.</source>
        <translation>「%2」的每筆資料中，「%1」都是未知，因此在該類別中視各值的機率相等。</translation>
    </message>
    <message>
        <source>%1 attributes, such as %2, are unknown in every row of some class. There their values are taken as equally likely.</source>
        <translation>有 %1 個屬性（例如「%2」）在某個類別的每筆資料中都是未知，在該類別中視各值的機率相等。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) have no %1 and are not counted.</source>
        <translation>
            <numerusform>有 %Ln 筆資料沒有「%1」，不予計入。</numerusform>
        </translation>
    </message>
    <message>
        <source>No counted row has any value for %1, so %1 = %2 is left out.</source>
        <translation>計入的資料中，「%1」都沒有值，因此略過 %1 = %2。</translation>
    </message>
    <message>
        <source>No counted row has %1 = %2, so it is left out. The nearest value is “%3”.</source>
        <translation>計入的資料中沒有 %1 = %2，因此予以略過。最接近的值是「%3」。</translation>
    </message>
    <message>
        <source>The priors come from the table instead of those set by hand. %1</source>
        <extracomment>%1 is a sentence that says why</extracomment>
        <translation>事前機率改由表格算出，未採用手動設定的值。%1</translation>
    </message>
    <message>
        <source>ε is large enough to outweigh a value that was really seen. Keep it below 1/%1, one over the number of rows.</source>
        <translation>ε 太大，足以蓋過實際出現過的值。請讓它小於 1/%1，即資料筆數的倒數。</translation>
    </message>
    <message>
        <source>Every score is 0, so there is no prediction. Smoothing removes the zeros.</source>
        <translation>所有得分都是 0，因此無法預測。平滑化可以消除這些零。</translation>
    </message>
    <message>
        <source>These classes share the highest score: %1.</source>
        <translation>這些類別並列最高分：%1。</translation>
    </message>
    <message>
        <source>ε must be a number between 0 and 1, such as 1e-7, not “%1”.</source>
        <translation>ε 必須是介於 0 與 1 之間的數，例如 1e-7，不能是「%1」。</translation>
    </message>
    <message>
        <source>The smoothing strength must be a number from 0 up, such as 1 or 0.5, not “%1”.</source>
        <translation>平滑強度必須是 0 以上的數，例如 1 或 0.5，不能是「%1」。</translation>
    </message>
    <message>
        <source>“%1” is not a rule for zeros. Use none, epsilon[:E], laplace[:A] or m-estimate:M.</source>
        <translation>「%1」不是零機率處理方式。請用 none、epsilon[:E]、laplace[:A] 或 m-estimate:M。</translation>
    </message>
    <message>
        <source>Unsaved changes would not survive a crash, so save them soon. %1</source>
        <extracomment>%1 is a sentence that says why</extracomment>
        <translation>程式若當掉，未儲存的變更將會遺失，請盡快儲存。%1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>還原</translation>
    </message>
    <message>
        <source>@attribute must be followed by a name and a type.</source>
        <translation>@attribute 之後必須有名稱與型態。</translation>
    </message>
    <message>
        <source>“%1” has a weight, and weights cannot be honoured. Remove it.</source>
        <translation>「%1」帶有權重，但本程式不支援權重。請將權重移除。</translation>
    </message>
    <message>
        <source>“%1” is a relational attribute, which a flat table cannot hold. Flatten it in Weka first.</source>
        <translation>「%1」是關聯式屬性，平面表格無法容納。請先在 Weka 中將它攤平。</translation>
    </message>
    <message>
        <source>The type of “%1” must be numeric, string, date or a list in braces, not “%2”. Put quotes around a name that has spaces.</source>
        <translation>「%1」的型態必須是 numeric、string、date 或大括號中的清單，不能是「%2」。含空格的名稱請加上引號。</translation>
    </message>
    <message>
        <source>“%1” declares “%2” twice. Put quotes around a value that has spaces.</source>
        <translation>「%1」重複宣告了「%2」。含空格的值請加上引號。</translation>
    </message>
    <message>
        <source>The values of “%1” must end with } on the same line.</source>
        <translation>「%1」的值必須在同一行以 } 結束。</translation>
    </message>
    <message>
        <source>“%1” is not a declared value of “%2”. Correct it, or add it to the @attribute line.</source>
        <translation>「%1」不是「%2」宣告過的值。請更正，或將它加入 @attribute 那一行。</translation>
    </message>
    <message>
        <source>“%1” is not a number, but “%2” is numeric. Write ? for an unknown value.</source>
        <translation>「%1」不是數字，但「%2」是數值型。未知值請寫成 ?。</translation>
    </message>
    <message>
        <source>The ARFF file is empty or cut short: it has no @data line.</source>
        <translation>ARFF 檔是空的或不完整：找不到 @data 那一行。</translation>
    </message>
    <message>
        <source>@data must stand alone on its line, after the @attribute lines.</source>
        <translation>@data 必須自成一行，並放在各 @attribute 行之後。</translation>
    </message>
    <message>
        <source>@relation, @attribute or @data was expected, not “%1”. Start a comment with a percent sign.</source>
        <translation>這裡應該是 @relation、@attribute 或 @data，而不是「%1」。註解請以百分比符號開頭。</translation>
    </message>
    <message>
        <source>The row ends before it has a value for “%1”. Write ? for an unknown value.</source>
        <translation>這一列還沒給「%1」的值就結束了。未知值請寫成 ?。</translation>
    </message>
    <message>
        <source>A sparse row must end with } on the same line.</source>
        <translation>稀疏資料列必須在同一行以 } 結束。</translation>
    </message>
    <message>
        <source>“%1” does not fit here. A sparse row pairs rising attribute numbers, from 0 to %2, with values.</source>
        <translation>「%1」不能放在這裡。稀疏資料列由遞增的屬性編號（0 到 %2）與值成對組成。</translation>
    </message>
    <message>
        <source>The row has more values than there are attributes, from “%1” on. Put quotes around a value that has spaces or commas.</source>
        <translation>這一列的值比屬性還多，從「%1」起是多出來的。含空格或逗號的值請加上引號。</translation>
    </message>
    <message>
        <source>A quote is not closed. Close it, or write \%1 for a quote within a value.</source>
        <translation>有引號沒有結束。請補上引號；值裡面的引號請寫成 \%1。</translation>
    </message>
    <message>
        <source>ARFF allows only numbers in a number column, so these were written as categories: %1.</source>
        <translation>ARFF 的數值欄只能放數字，因此這些欄位改以類別型寫出：%1。</translation>
    </message>
    <message>
        <source>“%1” is the class, so it cannot be ignored. Choose another class first.</source>
        <translation>「%1」是類別欄，不能忽略。請先另選類別欄。</translation>
    </message>
    <message>
        <source>No column holds categories that could be the class. Choose the class (--class) among: %1.</source>
        <translation>沒有適合當作類別欄的類別型欄位。請從下列欄位指定類別欄（--class）：%1。</translation>
    </message>
    <message>
        <source>“%1” was taken as the class, since the last column, “%2”, does not suit.</source>
        <translation>最後一欄「%2」不適合，因此以「%1」為類別欄。</translation>
    </message>
    <message>
        <source>Columns with an empty or repeated name were given these: %1.</source>
        <translation>名稱空白或重複的欄位已改名為：%1。</translation>
    </message>
    <message>
        <source>“%1” in “%2” could have decimals or thousands, and was read as %3. If that is wrong, save the numbers with a decimal point and no thousands separator.</source>
        <translation>「%2」中的「%1」可能含小數點，也可能含千分位符號，已讀為 %3。若不正確，請改用小數點且不加千分位符號，重新儲存。</translation>
    </message>
    <message>
        <source>Commas were read as decimal points in: %1.</source>
        <translation>這些欄位中的逗號已讀為小數點：%1。</translation>
    </message>
    <message>
        <source>“%1” was not read as numbers, because it also holds “%2”.</source>
        <translation>「%1」還含有「%2」，因此未讀為數值。</translation>
    </message>
    <message>
        <source>“%1” and “%2” in “%3” differ only in spacing or punctuation, and are two values.</source>
        <translation>「%3」中的「%1」與「%2」只差在空格或標點，仍算作兩個值。</translation>
    </message>
    <message>
        <source>Only one column was found. Choose the separator (--separator), or give each example one line, with tabs or commas between its cells and no quotes around the whole.</source>
        <translation>只找到一個欄位。請指定分隔符號（--separator），或讓每筆資料各占一行，以定位字元或逗號分隔儲存格，且整行不要加引號。</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <extracomment>%2 is a whole sentence</extracomment>
        <translation>第 %1 列：%2</translation>
    </message>
    <message>
        <source>This row has %1 cells, but the first row has %2, so “%3” has no column. Remove the extra cell, or put quotes around a cell that contains the separator.</source>
        <translation>這一列有 %1 個儲存格，但第一列有 %2 個，因此「%3」沒有對應的欄位。請移除多餘的儲存格，或為含分隔符號的儲存格加上引號。</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) above the table will not be used: %1.</source>
        <translation>
            <numerusform>表格上方的 %n 列不會使用：%1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The missing cells of %n short row(s), from line %1 on, are unknown.</source>
        <translation>
            <numerusform>從第 %1 行起有 %n 列資料不完整，缺少的儲存格視為未知。</numerusform>
        </translation>
    </message>
    <message>
        <source>The sheet seems to hold more than one table. Choose the range of the one that you want (--range).</source>
        <translation>這張工作表似乎有不只一個表格。請指定所需表格的範圍（--range）。</translation>
    </message>
    <message>
        <source>These cells were read as unknown: %1.</source>
        <translation>這些儲存格已讀為未知：%1。</translation>
    </message>
    <message>
        <source>Columns that only number or name the rows are ignored: %1.</source>
        <translation>已忽略僅用來編號或命名的欄位：%1。</translation>
    </message>
    <message>
        <source>The first row looks like data, so the columns are called A, B, C…</source>
        <translation>第一列看起來是資料，因此將欄位命名為 A、B、C……</translation>
    </message>
    <message>
        <source>There is no table: it is empty. A table needs a row of column names, then one row for each example.</source>
        <translation>沒有表格：內容是空的。表格需要一列欄位名稱，之後每筆資料各一列。</translation>
    </message>
    <message>
        <source>A row must be a list of texts in quotes, with null for an unknown cell.</source>
        <translation>每一列必須是加上引號的文字清單，未知的儲存格寫成 null。</translation>
    </message>
    <message>
        <source>The lesson is damaged. %1 Mend it in a text editor, or open an earlier copy.</source>
        <extracomment>%1 is a whole sentence</extracomment>
        <translation>教材已損毀。%1請用文字編輯器修正，或開啟較早的副本。</translation>
    </message>
    <message>
        <source>It is cut short or is not valid JSON (%1).</source>
        <translation>內容不完整，或不是有效的 JSON（%1）。</translation>
    </message>
    <message>
        <source>“%1” is missing or holds something that it cannot.</source>
        <translation>缺少「%1」，或其內容不符規定。</translation>
    </message>
    <message>
        <source>“%1” is not part of the format.</source>
        <translation>「%1」不屬於此格式。</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <extracomment>%2 is a whole sentence</extracomment>
        <translation>第 %1 欄：%2</translation>
    </message>
    <message numerus="yes">
        <source>The row must have %n cell(s), one for each column.</source>
        <translation>
            <numerusform>這一列必須有 %n 個儲存格，每欄一個。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not among the values of “%2”.</source>
        <translation>「%1」不是「%2」的值。</translation>
    </message>
    <message>
        <source>The lesson file is empty. Open an earlier copy.</source>
        <translation>教材檔是空的。請開啟較早的副本。</translation>
    </message>
    <message>
        <source>This is not a lesson: it lacks a lesson&apos;s “format”. If it is a table in JSON, save it as CSV or .xlsx.</source>
        <translation>這不是教材：缺少教材應有的「format」。若它是 JSON 表格，請另存為 CSV 或 .xlsx。</translation>
    </message>
    <message>
        <source>The lesson has format version %1, and this bayesboard reads up to version %2. Open it with a newer bayesboard.</source>
        <translation>這份教材的格式版本是 %1，但此版 bayesboard 最高只能讀取版本 %2。請用較新的 bayesboard 開啟。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%2 is a whole sentence</extracomment>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>A file can hold at most %L1 GB, after unzipping too. Use a sample of the rows.</source>
        <translation>檔案最大為 %L1 GB，解壓縮後亦同。請抽取部分資料列使用。</translation>
    </message>
    <message>
        <source>A cell can hold at most %L1 characters.</source>
        <translation>一個儲存格最多只能有 %L1 個字元。</translation>
    </message>
    <message>
        <source>Only the table was written. A .bayes file also keeps the case, the settings and the note.</source>
        <translation>只寫出了表格。.bayes 檔還會保留案例、設定與備註。</translation>
    </message>
    <message numerus="yes">
        <source>This format cannot switch rows off, so %n such row(s) will count again.</source>
        <translation>
            <numerusform>此格式無法停用資料列，因此停用的 %n 筆會重新計入。</numerusform>
        </translation>
    </message>
    <message>
        <source>This format cannot mark columns as ignored, so these were written like the others: %1.</source>
        <translation>此格式無法標示忽略的欄位，因此這些欄位已照常寫出：%1。</translation>
    </message>
    <message>
        <source>This format cannot mark the class. Choose “%1” again when you open the file.</source>
        <translation>此格式無法標示類別欄。開啟檔案時請重新選擇「%1」。</translation>
    </message>
    <message>
        <source>%1 could not be saved (%2). Any earlier file is unchanged. Close it in any other program, or try another folder or disk.</source>
        <translation>無法儲存 %1（%2）。原有的檔案未受影響。請在其他程式中關閉它，或改用其他資料夾或磁碟。</translation>
    </message>
    <message>
        <source>%1 was not saved, because it could not be opened again. %2</source>
        <extracomment>%2 is whole sentences</extracomment>
        <translation>%1 未儲存，因為存檔後將無法再開啟。%2</translation>
    </message>
    <message>
        <source>There is no such example. The examples are: %1.</source>
        <translation>沒有這個範例。現有的範例：%1。</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Between the items of a list</extracomment>
        <translation>、</translation>
    </message>
    <message>
        <source>This is a web page, XML, JSON, LaTeX or rich text, not a table. Copy the table into a spreadsheet and save it as .xlsx or CSV.</source>
        <translation>這是網頁、XML、JSON、LaTeX 或 RTF 文件，不是表格。請將表格複製到試算表，再存成 .xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>There is no such file. Check its name and folder.</source>
        <translation>找不到這個檔案。請檢查檔名與資料夾。</translation>
    </message>
    <message>
        <source>This is a folder. Choose a file in it.</source>
        <translation>這是資料夾。請選擇其中的檔案。</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>無法讀取檔案（%1）。</translation>
    </message>
    <message>
        <source>This file is compressed. Unpack it, then open the table in it.</source>
        <translation>這是壓縮檔。請先解壓縮，再開啟其中的表格。</translation>
    </message>
    <message>
        <source>This is a PDF document, not a table. Copy the table in it and paste it.</source>
        <translation>這是 PDF 文件，不是表格。請複製其中的表格再貼上。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The name of a file, then whole sentences about it
----------
A variable, then its parents</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>There is not enough memory for this table. Use a sample of the rows.</source>
        <translation>記憶體不足以處理這個表格。請抽取部分資料列使用。</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>貼上的文字</translation>
    </message>
    <message>
        <source>Only the first table was read; another starts at line %1.</source>
        <translation>只讀取了第一個表格；第 %1 行起還有另一個。</translation>
    </message>
    <message>
        <source>A quote or a line break cannot be the separator.</source>
        <translation>引號或換行不能當作分隔符號。</translation>
    </message>
    <message>
        <source>A quote is never closed, or a cell has more than the %L1 characters that it can hold.</source>
        <translation>有引號始終沒有結束，或有儲存格超過 %L1 個字元的上限。</translation>
    </message>
    <message>
        <source>A cell opens with a quote (&quot;) that is not closed where the cell ends. Close it or remove it; inside quotes, write a quote twice.</source>
        <translation>有儲存格以引號（&quot;）開頭，結尾卻沒有對應的引號。請補上或移除；引號內的引號要連寫兩次。</translation>
    </message>
    <message>
        <source>There is no encoding called “%1”. Try GB18030, Big5, Shift-JIS or windows-1252.</source>
        <translation>沒有名為「%1」的編碼。請試試 Big5、GB18030、Shift-JIS 或 windows-1252。</translation>
    </message>
    <message>
        <source>The line is longer than 100 MB. A table can have at most %L1 columns, and a cell at most %L2 characters.</source>
        <translation>這一行超過 100 MB。表格最多 %L1 欄，每個儲存格最多 %L2 個字元。</translation>
    </message>
    <message>
        <source>There is a zero byte, as in binary data or in UTF-16 text without a byte-order mark. Save the table as CSV in UTF-8, or as .xlsx.</source>
        <translation>內容含有零位元組，像是二進位資料，或沒有位元組順序標記的 UTF-16 文字。請將表格存成 UTF-8 的 CSV 或 .xlsx。</translation>
    </message>
    <message>
        <source>The text is not in %1. Choose the encoding that it was saved in (--encoding), such as GB18030, Big5, Shift-JIS or windows-1252.</source>
        <translation>文字的編碼不是 %1。請選擇存檔時所用的編碼（--encoding），例如 Big5、GB18030、Shift-JIS 或 windows-1252。</translation>
    </message>
    <message>
        <source>The workbook is damaged (%1). Open it in your spreadsheet program and save it again.</source>
        <translation>活頁簿已損毀（%1）。請用試算表軟體開啟後重新儲存。</translation>
    </message>
    <message>
        <source>it unzips to more than it states</source>
        <translation>解壓縮後比它記載的還大</translation>
    </message>
    <message>
        <source>it holds XML that no spreadsheet writes</source>
        <translation>含有試算表軟體不會寫出的 XML</translation>
    </message>
    <message>
        <source>the rows after row %1 are out of order</source>
        <translation>第 %1 列之後的資料順序錯亂</translation>
    </message>
    <message>
        <source>the text of cell %1 is missing</source>
        <translation>儲存格 %1 的文字遺失</translation>
    </message>
    <message>
        <source>Cells that show an error were read as unknown: %1.</source>
        <translation>顯示錯誤的儲存格已讀為未知：%1。</translation>
    </message>
    <message>
        <source>Formulas with no stored value were read as unknown: %1. Save the workbook from a spreadsheet program to calculate them.</source>
        <translation>未存有計算結果的公式已讀為未知：%1。請用試算表軟體儲存活頁簿，以算出結果。</translation>
    </message>
    <message>
        <source>This is a zip archive or a document, not a workbook. Unzip it, or copy the table in it and paste that.</source>
        <translation>這是 zip 壓縮檔或文件，不是活頁簿。請解壓縮，或複製其中的表格再貼上。</translation>
    </message>
    <message>
        <source>There is no sheet “%1”. The sheets are: %2.</source>
        <translation>沒有工作表「%1」。現有的工作表：%2。</translation>
    </message>
    <message>
        <source>“%1” is not a range of cells. Write one like B5:G19.</source>
        <translation>「%1」不是儲存格範圍。請寫成 B5:G19 這樣的形式。</translation>
    </message>
    <message>
        <source>The sheet or range is empty. The sheets are: %1.</source>
        <translation>工作表或範圍是空的。現有的工作表：%1。</translation>
    </message>
    <message>
        <source>The sheet “%1” was read. The workbook has: %2.</source>
        <translation>已讀取工作表「%1」。活頁簿中有：%2。</translation>
    </message>
    <message>
        <source>en</source>
        <comment>language tag</comment>
        <extracomment>Not a word, but the tag of the language translated into: zh-Hant for zh_TW, zh-Hans for zh_CN</extracomment>
        <translation>zh-Hant</translation>
    </message>
    <message>
        <source>There is no smoothing, so a count of 0 gives a likelihood of 0.</source>
        <translation>不做平滑化，因此次數為 0 時，概似度就是 0。</translation>
    </message>
    <message>
        <source>Where a count is 0, the likelihood is taken to be ε = %1.</source>
        <translation>次數為 0 時，概似度取 ε = %1。</translation>
    </message>
    <message>
        <source>With Laplace smoothing a likelihood is (k + 1)/(n + V), where k of the class’s n rows have the value and the attribute has V values.</source>
        <translation>採用拉普拉斯平滑，概似度為 (k + 1)/(n + V)，其中該類別的 n 筆資料有 k 筆為此值，而該屬性有 V 種值。</translation>
    </message>
    <message>
        <source>With Laplace smoothing a likelihood is (k + %1)/(n + %1 × V), where k of the class’s n rows have the value and the attribute has V values.</source>
        <translation>採用拉普拉斯平滑，概似度為 (k + %1)/(n + %1 × V)，其中該類別的 n 筆資料有 k 筆為此值，而該屬性有 V 種值。</translation>
    </message>
    <message>
        <source>With the m-estimate a likelihood is (k + m/V)/(n + m), where m = %1, k of the class’s n rows have the value and the attribute has V values.</source>
        <translation>採用 m 估計，概似度為 (k + m/V)/(n + m)，其中 m = %1，該類別的 n 筆資料有 k 筆為此值，而該屬性有 V 種值。</translation>
    </message>
    <message>
        <source>A row where an attribute is unknown is left out of that attribute’s counts.</source>
        <translation>某屬性未知的資料，不計入該屬性的次數。</translation>
    </message>
    <message>
        <source>The priors are given instead of counted.</source>
        <translation>事前機率是給定的，不是由資料算出的。</translation>
    </message>
    <message>
        <source>The priors are smoothed in the same way, with V the number of classes.</source>
        <translation>事前機率也以同樣方式平滑化，此時 V 為類別數。</translation>
    </message>
    <message>
        <source>Only the first %1 of the %2 classes are shown.</source>
        <translation>只顯示 %2 個類別中的前 %1 個。</translation>
    </message>
    <message>
        <source>The training table</source>
        <translation>訓練資料表</translation>
    </message>
    <message>
        <source>Only the first %1 of the %2 rows are shown. All of them are counted.</source>
        <translation>只顯示 %2 筆中的前 %1 筆，但全部都有計入。</translation>
    </message>
    <message>
        <source>Only the first %1 of the %2 attributes are shown.</source>
        <translation>只顯示 %2 個屬性中的前 %1 個。</translation>
    </message>
    <message>
        <source>Rows and columns that take no part are not shown.</source>
        <translation>未參與計算的資料與欄不顯示。</translation>
    </message>
    <message>
        <source>Prior</source>
        <translation>事前機率</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>屬性</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>A likelihood is the probability of a value within one class.</source>
        <translation>概似度是某個值在一個類別中出現的機率。</translation>
    </message>
    <message>
        <source>The values of the new case are marked.</source>
        <translation>新案例的值已加上標示。</translation>
    </message>
    <message>
        <source>Priors and likelihoods</source>
        <translation>事前機率與概似度</translation>
    </message>
    <message>
        <source>Only the first %1 of the %2 values are shown.</source>
        <translation>只顯示 %2 個值中的前 %1 個。</translation>
    </message>
    <message>
        <source>The working</source>
        <translation>計算過程</translation>
    </message>
    <message>
        <source>Naive Bayes</source>
        <translation>單純貝氏</translation>
    </message>
    <message>
        <source>The classes compared</source>
        <translation>各類別的比較</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>注意事項</translation>
    </message>
    <message>
        <source>The dots stand for terms that are too many to print. All of them are used.</source>
        <translation>刪節號代表多到印不下的項，這些項全都有用到。</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Score so far</source>
        <translation>目前得分</translation>
    </message>
    <message>
        <source>%1 (log scale)</source>
        <extracomment>%1 is the title of a chart</extracomment>
        <translation>%1（對數尺度）</translation>
    </message>
    <message>
        <source>Posterior</source>
        <translation>事後機率</translation>
    </message>
    <message>
        <source>Posterior so far</source>
        <translation>目前的事後機率</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>筆數</translation>
    </message>
    <message>
        <source>class</source>
        <translation>目標類別</translation>
    </message>
    <message>
        <source>switched off</source>
        <translation>已停用</translation>
    </message>
    <message>
        <source>number</source>
        <translation>數值</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>category</source>
        <translation>類別型</translation>
    </message>
    <message>
        <source>There is no class “%1” to give a prior to. The classes are: %2.</source>
        <translation>沒有類別「%1」，無法設定其事前機率。現有的類別：%2。</translation>
    </message>
    <message>
        <source>The prior of “%1” must be a number from 0 to 1, such as 0.25, 1/4 or 25%, not “%2”.</source>
        <translation>「%1」的事前機率必須是 0 到 1 的數，例如 0.25、1/4 或 25%，不能是「%2」。</translation>
    </message>
    <message>
        <source>Change the case</source>
        <translation>變更案例</translation>
    </message>
    <message>
        <source>Take row as the case</source>
        <translation>以此列為案例</translation>
    </message>
    <message>
        <source>Clear the case</source>
        <translation>清除案例</translation>
    </message>
    <message>
        <source>Change the rule for zeros</source>
        <translation>變更零機率處理方式</translation>
    </message>
    <message>
        <source>Change the smoothing of priors</source>
        <translation>變更事前機率的平滑化</translation>
    </message>
    <message>
        <source>Set the priors</source>
        <translation>設定事前機率</translation>
    </message>
    <message>
        <source>Edit title and note</source>
        <translation>編輯標題與備註</translation>
    </message>
    <message>
        <source>Edit cell</source>
        <translation>編輯儲存格</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼上</translation>
    </message>
    <message>
        <source>Clear cells</source>
        <translation>清除儲存格</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪下</translation>
    </message>
    <message>
        <source>Insert column</source>
        <translation>插入欄</translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln column(s)</source>
        <translation>
            <numerusform>刪除 %Ln 欄</numerusform>
        </translation>
    </message>
    <message>
        <source>Move column</source>
        <translation>移動欄</translation>
    </message>
    <message>
        <source>Rename column</source>
        <translation>重新命名欄</translation>
    </message>
    <message>
        <source>Switch on column</source>
        <translation>啟用欄</translation>
    </message>
    <message>
        <source>Switch off column</source>
        <translation>停用欄</translation>
    </message>
    <message>
        <source>Choose the class column</source>
        <translation>選擇類別欄</translation>
    </message>
    <message>
        <source>Change the kind of column</source>
        <translation>變更欄位型態</translation>
    </message>
    <message>
        <source>Rename value</source>
        <translation>重新命名值</translation>
    </message>
    <message>
        <source>Declare value</source>
        <translation>宣告值</translation>
    </message>
    <message>
        <source>Remove declared value</source>
        <translation>移除宣告的值</translation>
    </message>
    <message>
        <source>“%1” is the class, which is what we predict, so the case cannot give it.</source>
        <translation>「%1」是類別欄，正是要預測的對象，所以案例不能給定它。</translation>
    </message>
    <message>
        <source>The case gives “%1” two different values.</source>
        <translation>案例給了「%1」兩個不同的值。</translation>
    </message>
    <message>
        <source>The column “%1” is ignored, so its value in the case takes no part.</source>
        <translation>「%1」欄已被忽略，因此案例中該欄的值不參與計算。</translation>
    </message>
    <message numerus="yes">
        <source>Insert %Ln row(s)</source>
        <translation>
            <numerusform>插入 %Ln 筆</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln row(s)</source>
        <translation>
            <numerusform>刪除 %Ln 筆</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %Ln row(s)</source>
        <translation>
            <numerusform>移動 %Ln 筆</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Switch on %Ln row(s)</source>
        <translation>
            <numerusform>啟用 %Ln 筆</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Switch off %Ln row(s)</source>
        <translation>
            <numerusform>停用 %Ln 筆</numerusform>
        </translation>
    </message>
    <message>
        <source>Group rows by class</source>
        <translation>依類別將列分組</translation>
    </message>
    <message>
        <source>Forget the case for now. What share of all the rows are %1?</source>
        <translation>先不管這個案例。所有資料中，%1占多少比例？</translation>
    </message>
    <message>
        <source>Look at the %2 rows only. What share of them have %1?</source>
        <translation>只看%2的資料。其中有 %1 的占多少比例？</translation>
    </message>
    <message>
        <source>Multiply everything in the line for %1, the prior included.</source>
        <translation>把%1那一行的每一項相乘，事前機率也要乘進去。</translation>
    </message>
    <message>
        <source>The posteriors add up to 1. What share of all the scores together is that of %1?</source>
        <translation>事後機率的總和是 1。%1的得分占所有得分總和的多少？</translation>
    </message>
    <message>
        <source>The class with the highest score wins.</source>
        <translation>得分最高的類別勝出。</translation>
    </message>
    <message>
        <source>The answer is k/n, or ε if k is 0.</source>
        <translation>答案是 k/n；若 k 為 0，則是 ε。</translation>
    </message>
    <message>
        <source>The answer is k/n.</source>
        <translation>答案是 k/n。</translation>
    </message>
    <message>
        <source>No row lights up, since this class never has the value known. Every value then counts as equally likely.</source>
        <translation>沒有任何一筆資料亮起，因為這個類別在此屬性上全是未知。這時視各值的機率相等。</translation>
    </message>
    <message>
        <source>In the table, n cells are shaded and k of them are boxed.</source>
        <translation>表格中有 n 個儲存格加了底色，其中 k 個加了框。</translation>
    </message>
    <message>
        <source>Work out %1.</source>
        <translation>請計算 %1。</translation>
    </message>
    <message>
        <source>The highest score is %1. Whose is it?</source>
        <translation>最高的得分是 %1。它屬於哪個類別？</translation>
    </message>
    <message>
        <source>Divide %1 by the sum %2.</source>
        <translation>將 %1 除以總和 %2。</translation>
    </message>
    <message>
        <source>The answer: %1.</source>
        <translation>答案：%1。</translation>
    </message>
    <message>
        <source>Or else: %1</source>
        <extracomment>%1 is a second explanation of the same wrong answer</extracomment>
        <translation>也可能是：%1</translation>
    </message>
    <message>
        <source>A probability cannot be more than 1. For a percentage, type the % sign.</source>
        <translation>機率不能大於 1。若是百分比，請加上 % 符號。</translation>
    </message>
    <message>
        <source>Close, but not rounded correctly. Keep more digits as you work, and round at the end.</source>
        <translation>很接近，但四捨五入不正確。計算時多保留幾位，最後再四捨五入。</translation>
    </message>
    <message>
        <source>Not right, and none of the usual slips gives that number. Try again, or take a hint.</source>
        <translation>不對，而且常見的錯誤都不會得出這個數。請再試一次，或看看提示。</translation>
    </message>
    <message>
        <source>This lesson does not use ε. Look at the rule for zero counts.</source>
        <translation>這份教材不使用 ε。請看零機率處理方式。</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>答對了。</translation>
    </message>
    <message>
        <source>Right, from your rounded numbers.</source>
        <translation>答對了（依你四捨五入後的數字計算）。</translation>
    </message>
    <message>
        <source>It is a tie</source>
        <translation>平手</translation>
    </message>
    <message>
        <source>No prediction</source>
        <translation>無法預測</translation>
    </message>
    <message>
        <source>Choose an answer from the list.</source>
        <translation>請從清單中選一個答案。</translation>
    </message>
    <message>
        <source>A tie needs two classes to share the highest score, and that score to be above 0.</source>
        <translation>要有兩個類別並列最高分，且得分大於 0，才算平手。</translation>
    </message>
    <message>
        <source>There is no prediction only when every score is 0.</source>
        <translation>只有所有得分都是 0 時，才無法預測。</translation>
    </message>
    <message>
        <source>%1 is not alone at the top. Compare the scores again.</source>
        <translation>最高分的不只%1。請再比較一次得分。</translation>
    </message>
    <message>
        <source>%1 scores 0, so it is ruled out.</source>
        <translation>%1的得分是 0，因此被排除。</translation>
    </message>
    <message>
        <source>Another class scores higher than %1. Compare the scores again.</source>
        <translation>有別的類別得分比%1高。請再比較一次得分。</translation>
    </message>
    <message>
        <source>That is counted from the %1 rows. This blank is for %2.</source>
        <translation>那是用%1的資料算出來的。這一格問的是%2。</translation>
    </message>
    <message>
        <source>That is the result for %1. This blank is for %2.</source>
        <translation>那是%1的結果。這一格問的是%2。</translation>
    </message>
    <message>
        <source>That is the plain share of the rows. In this lesson the priors are smoothed too.</source>
        <translation>那只是資料筆數的比例。這份教材的事前機率也要平滑化。</translation>
    </message>
    <message>
        <source>You smoothed the prior. In this lesson only the likelihoods are smoothed.</source>
        <translation>你把事前機率平滑化了。這份教材只對概似度做平滑化。</translation>
    </message>
    <message>
        <source>You counted the rows whose %1 is unknown. They are left out.</source>
        <translation>你把「%1」未知的資料也算進去了。這些資料不計入。</translation>
    </message>
    <message>
        <source>That would make every class equally common, and here they are not.</source>
        <translation>那表示每個類別一樣常見，但這裡並非如此。</translation>
    </message>
    <message>
        <source>The count is right, but in this lesson a zero is not left as a zero. Look at the rule for zero counts.</source>
        <translation>次數沒錯，但這份教材不會讓零維持為零。請看零機率處理方式。</translation>
    </message>
    <message>
        <source>The counts are right, but you forgot the smoothing. Look at the rule for zero counts.</source>
        <translation>次數沒錯，但你忘了平滑化。請看零機率處理方式。</translation>
    </message>
    <message>
        <source>You turned the conditional round: that is P(%2 | %1). Divide by the %2 rows, not by the rows with %1.</source>
        <translation>你把條件弄反了：那是 P(%2 | %1)。分母應是%2的筆數，而不是有 %1 的筆數。</translation>
    </message>
    <message>
        <source>You divided by all the rows. Given %2, only the %2 rows count.</source>
        <translation>你除以全部的筆數了。給定%2時，只算%2的資料。</translation>
    </message>
    <message>
        <source>You counted the %2 rows where %3 is unknown. They are left out of this count.</source>
        <translation>你把%2中「%3」未知的資料也算進去了。這裡不計入這些資料。</translation>
    </message>
    <message>
        <source>You smoothed with the wrong V. It is the number of different values that %1 has in the whole table.</source>
        <translation>平滑化用的 V 不對。V 是「%1」在整個表格中不同值的個數。</translation>
    </message>
    <message>
        <source>You left out the prior. The score starts with P(%1).</source>
        <translation>你漏了事前機率。得分要從 P(%1) 乘起。</translation>
    </message>
    <message>
        <source>The ε has gone missing. Keep it in the product, and type it as e.</source>
        <translation>ε 不見了。請把它留在乘積中，輸入時打 e。</translation>
    </message>
    <message>
        <source>You added the factors. They must all hold at once, so multiply them.</source>
        <translation>你把因子相加了。這些條件必須同時成立，所以要相乘。</translation>
    </message>
    <message>
        <source>A factor is missing, perhaps the one for %1.</source>
        <translation>少了一個因子，可能是 %1 的那一個。</translation>
    </message>
    <message>
        <source>That is the posterior, which comes later. The score is the plain product.</source>
        <translation>那是事後機率，之後才會算到。得分就只是乘積。</translation>
    </message>
    <message>
        <source>That is the score, not normalised yet. Divide it by the sum of all the scores.</source>
        <translation>那是得分，還沒有正規化。請除以所有得分的總和。</translation>
    </message>
    <message>
        <source>You left out the priors. Normalise the whole scores, priors included.</source>
        <translation>你漏了事前機率。要正規化的是包含事前機率的完整得分。</translation>
    </message>
    <message>
        <source>The table has no rows to count. Go back to the lesson and add some.</source>
        <translation>表格沒有可計數的資料列。請回到教材加入幾筆。</translation>
    </message>
    <message>
        <source>This case has too many numbers to work out by hand. Go back to the lesson and switch some columns off.</source>
        <translation>這個案例的數字太多，不適合手算。請回到教材停用一些欄位。</translation>
    </message>
    <message>
        <source>All %1 right at the first try.</source>
        <translation>全部 %1 題都一次答對。</translation>
    </message>
    <message>
        <source>Right at the first try: %1 of %2. With another try or a hint: %3. Shown to you: %4.</source>
        <translation>一次答對：%2 題中的 %1 題。重試或看提示後答對：%3 題。直接看答案：%4 題。</translation>
    </message>
    <message>
        <source>The slip to watch for: %1</source>
        <translation>要留意的錯誤：%1</translation>
    </message>
    <message>
        <source>“%1” could not be written: %2.</source>
        <translation>無法寫入「%1」：%2。</translation>
    </message>
    <message>
        <source>A value needs a name; an empty cell or “?” means unknown.</source>
        <translation>值必須有名稱；空白儲存格或「?」表示未知。</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>類別</translation>
    </message>
    <message>
        <source>There is no column “%1”. The columns are: %2.</source>
        <translation>沒有「%1」這一欄。現有的欄位：%2。</translation>
    </message>
    <message>
        <source>Attribute %1</source>
        <translation>屬性 %1</translation>
    </message>
    <message>
        <source>A column needs a name.</source>
        <translation>欄位必須有名稱。</translation>
    </message>
    <message>
        <source>There is already a column called “%1”.</source>
        <translation>已經有名為「%1」的欄位。</translation>
    </message>
    <message>
        <source>A table needs at least one column, for the class.</source>
        <translation>表格至少需要一欄，用來放類別。</translation>
    </message>
    <message>
        <source>A table can have at most %L1 rows.</source>
        <translation>表格最多只能有 %L1 筆。</translation>
    </message>
    <message>
        <source>A table can have at most %L1 columns.</source>
        <translation>表格最多只能有 %L1 欄。</translation>
    </message>
    <message>
        <source>A table can have at most %L1 cells.</source>
        <translation>表格最多只能有 %L1 個儲存格。</translation>
    </message>
    <message>
        <source>“%1” has %2 different values, and there can be at most %3 classes. Choose another column as the class.</source>
        <translation>「%1」有 %2 種不同的值，但類別最多只能有 %3 個。請另選一欄作為類別欄。</translation>
    </message>
    <message numerus="yes">
        <source>… and likewise for %Ln more class(es)</source>
        <translation>
            <numerusform>……其餘 %Ln 個類別依此類推</numerusform>
        </translation>
    </message>
    <message>
        <source>prior</source>
        <translation>事前機率</translation>
    </message>
    <message>
        <source>The prior P(C) is how probable a class is before we look at the case: its share of the training rows.</source>
        <translation>事前機率 P(C) 是還沒看案例之前，某個類別的機率，也就是它在訓練資料中所占的比例。</translation>
    </message>
    <message>
        <source>Likelihood</source>
        <translation>概似度</translation>
    </message>
    <message>
        <source>The likelihood P(value | C) is how common a value is within one class: the share of that class’s rows that have it.</source>
        <translation>概似度 P(值 | C) 表示某個值在一個類別中有多常見，也就是該類別的資料中具有此值的比例。</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>證據</translation>
    </message>
    <message>
        <source>The evidence x is what we know about the new case. Its probability P(x) is the same for every class.</source>
        <translation>證據 x 是我們對新案例所知的一切。它的機率 P(x) 對每個類別都相同。</translation>
    </message>
    <message>
        <source>The score of a class is its prior times the likelihoods of the case’s values. The highest score wins.</source>
        <translation>類別的得分是它的事前機率乘上案例各值的概似度。得分最高者勝出。</translation>
    </message>
    <message>
        <source>The posterior P(C | x) is how probable a class is once the case is known: its score over the sum of all the scores.</source>
        <translation>事後機率 P(C | x) 是得知案例之後，某個類別的機率，也就是它的得分除以所有得分的總和。</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑化</translation>
    </message>
    <message>
        <source>Smoothing gives a value that a class never had a small chance, so that one zero cannot wipe out the other evidence.</source>
        <translation>平滑化讓某類別中從未出現的值也有一點機率，以免一個零就抹煞其他證據。</translation>
    </message>
    <message numerus="yes">
        <source>Nothing that the table can use is known about the new case x. Which %1 is the most probable, given the %Ln training row(s) alone?</source>
        <translation>
            <numerusform>關於新案例 x，沒有任何表格用得上的資訊。只憑這 %Ln 筆訓練資料，哪一種「%1」最有可能？</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Which %1 is the most probable for the new case x? We look for the class C with the highest P(C | x), using the %Ln training row(s).</source>
        <translation>
            <numerusform>新案例 x 最可能是哪一種「%1」？我們用 %Ln 筆訓練資料，找出 P(C | x) 最大的類別 C。</numerusform>
        </translation>
    </message>
    <message>
        <source>Each known attribute would bring one factor. With none known, only the prior is left.</source>
        <translation>每個已知的屬性會帶來一個因子。現在全都未知，所以只剩下事前機率。</translation>
    </message>
    <message>
        <source>Naive Bayes gives each known attribute its own factor. Only %1 is used here, so nothing has to be assumed.</source>
        <translation>單純貝氏讓每個已知的屬性各有一個因子。這裡只用到「%1」，所以不需要任何假設。</translation>
    </message>
    <message>
        <source>Few rows, if any, match all of x. So we assume that once %1 is known, %2 says nothing about %3, and likewise for every pair. Then P(x | C) is a product, with one factor for each attribute.</source>
        <translation>與 x 完全相符的資料很少，甚至沒有。所以我們假設：已知「%1」之後，「%2」就不提供任何關於「%3」的資訊，任兩個屬性皆然。於是 P(x | C) 成為乘積，每個屬性一個因子。</translation>
    </message>
    <message numerus="yes">
        <source>Laplace smoothing adds %1 to the count of each of the %Ln value(s) of %2.</source>
        <translation>
            <numerusform>拉普拉斯平滑將「%2」的 %Ln 種值的次數各加 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The m-estimate shares an extra weight of m = %1 evenly among the %Ln value(s) of %2.</source>
        <translation>
            <numerusform>m 估計將額外的權重 m = %1 平均分給「%2」的 %Ln 種值。</numerusform>
        </translation>
    </message>
    <message>
        <source>The priors say how common each %1 is before we look at the case. Here they are set by hand instead of counted from the table.</source>
        <translation>事前機率表示還沒看案例之前，每一種「%1」有多常見。這裡是手動設定的，不是由表格算出的。</translation>
    </message>
    <message numerus="yes">
        <source>Before we look at the case, each class has its share of the %Ln row(s).</source>
        <translation>
            <numerusform>還沒看案例之前，先看各類別在 %Ln 筆資料中所占的比例。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has %2.</source>
        <translation>%1有 %2 筆。</translation>
    </message>
    <message>
        <source>None has more than %1, with %2.</source>
        <translation>沒有類別比%1更多，它有 %2 筆。</translation>
    </message>
    <message>
        <source>No %1 row has a known %2, so its values count as equally likely there.</source>
        <translation>%1的資料中，「%2」全是未知，因此在該類別中視各值的機率相等。</translation>
    </message>
    <message numerus="yes">
        <source>%1 is in none of the %Ln %2 row(s).</source>
        <translation>
            <numerusform>%2的 %Ln 筆資料中，沒有一筆符合「%1」。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is in %3 of the %Ln %2 row(s).</source>
        <translation>
            <numerusform>%2的 %Ln 筆資料中，有 %3 筆符合「%1」。</numerusform>
        </translation>
    </message>
    <message>
        <source>No other class has it in a larger share of its rows.</source>
        <translation>其他類別中，這個值的比例都不會更高。</translation>
    </message>
    <message>
        <source>Rows where %1 is unknown are left out of this count.</source>
        <translation>「%1」未知的資料在這裡不計入。</translation>
    </message>
    <message>
        <source>A zero would wipe out all the other evidence, so a tiny ε takes its place.</source>
        <translation>一個零就會抹煞其他所有證據，所以用極小的 ε 代替。</translation>
    </message>
    <message>
        <source>A zero makes its class impossible, whatever the other evidence says.</source>
        <translation>只要出現零，不論其他證據為何，該類別都變成不可能。</translation>
    </message>
    <message>
        <source>Here ε stands for %1.</source>
        <translation>這裡的 ε 代表 %1。</translation>
    </message>
    <message>
        <source>With no factors to multiply by, each class’s score is its prior.</source>
        <translation>沒有因子可乘，所以各類別的得分就是它的事前機率。</translation>
    </message>
    <message>
        <source>Multiplying along each line gives that class’s score.</source>
        <translation>把每一行的各項相乘，就得到該類別的得分。</translation>
    </message>
    <message>
        <source>Every line has a zero in it, so every score is 0.</source>
        <translation>每一行都有零，所以得分全是 0。</translation>
    </message>
    <message>
        <source>%1 scores %2.</source>
        <translation>%1的得分是 %2。</translation>
    </message>
    <message>
        <source>The scores add up to 0, and nothing can be divided by 0, so there are no posteriors.</source>
        <translation>得分的總和是 0，而 0 不能當除數，所以沒有事後機率。</translation>
    </message>
    <message>
        <source>The scores add up to P(x), which we dropped. Dividing by that sum turns them into the probability of each %1, and these add up to 1.</source>
        <translation>得分的總和就是先前略去的 P(x)。除以這個總和，得分就成為每一種「%1」的機率，加起來等於 1。</translation>
    </message>
    <message>
        <source>Each class has been ruled out by one of the marked zeros, so there is no prediction. Smoothing gives a value that was never seen a small chance instead.</source>
        <translation>每個類別都被某個標示出的零排除了，所以無法預測。平滑化則會讓從未出現的值也有一點機率。</translation>
    </message>
    <message>
        <source>%1 is the only class in the table, so it is the answer for any case. Add rows with another %2 to have a real choice.</source>
        <translation>%1是表格中唯一的類別，所以任何案例的答案都是它。請加入「%2」不同的資料列，才有得選。</translation>
    </message>
    <message>
        <source>%1 has the highest score, so the prediction is %2 = %1, with probability %3 against %4 for %5.</source>
        <translation>%1的得分最高，所以預測「%2 = %1」，機率是 %3；%5的機率則是 %4。</translation>
    </message>
    <message>
        <source>%1 and %2 have exactly the same score, each with probability %3. It is a tie: this evidence cannot choose between them.</source>
        <translation>%1與%2的得分完全相同，機率各為 %3。結果是平手：憑這些證據無法分出高下。</translation>
    </message>
    <message>
        <source>%4 classes, among them %1 and %2, share the highest score, each with probability %3. It is a tie: this evidence cannot choose between them.</source>
        <translation>包括%1與%2在內，有 %4 個類別並列最高分，機率各為 %3。結果是平手：憑這些證據無法分出高下。</translation>
    </message>
    <message>
        <source>Bayes’ rule turns the question round, into things that the table can tell us: how common each %1 is, P(C), and how likely such a case is within it, P(x | C).</source>
        <translation>貝氏定理把問題反過來，變成表格能回答的事：每一種「%1」有多常見，即 P(C)；以及在該類別中出現這種案例的可能性，即 P(x | C)。</translation>
    </message>
    <message>
        <source>P(x) is the same for every %1, so it cannot change which comes out highest. We drop it and compare what is left, the score. The sign ∝ means “is proportional to”.</source>
        <translation>P(x) 對每一種「%1」都相同，不會影響誰最大。我們略去它，只比較剩下的部分，也就是得分。符號 ∝ 表示「正比於」。</translation>
    </message>
    <message>
        <source>Type a first row into the training table, or paste a table from a spreadsheet. Double-click a heading to rename it. The working appears as soon as a row has a value under “%1”.</source>
        <translation>請在訓練資料表中輸入第一列，或從試算表貼上表格。按兩下欄位標題可重新命名。只要有一列的「%1」欄有值，就會顯示計算過程。</translation>
    </message>
    <message>
        <source>A row counts when it is switched on and has a value under “%1”. The working appears as soon as one does.</source>
        <translation>資料列必須已啟用，且「%1」欄有值，才會計入。只要有一列符合，就會顯示計算過程。</translation>
    </message>
    <message>
        <source>no prediction</source>
        <translation>無法預測</translation>
    </message>
    <message>
        <source>tie:</source>
        <translation>平手：</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Bayes’ rule</source>
        <translation>貝氏定理</translation>
    </message>
    <message>
        <source>Drop P(x)</source>
        <translation>略去 P(x)</translation>
    </message>
    <message>
        <source>The naive assumption</source>
        <translation>條件獨立假設</translation>
    </message>
    <message>
        <source>Start from the priors</source>
        <translation>從事前機率開始</translation>
    </message>
    <message>
        <source>Bring in %1 = %2</source>
        <translation>納入「%1 = %2」</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>相乘</translation>
    </message>
    <message>
        <source>Normalise</source>
        <translation>正規化</translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>做出判斷</translation>
    </message>
    <message>
        <source>What is the prior of %1?</source>
        <translation>%1的事前機率是多少？</translation>
    </message>
    <message>
        <source>How likely is %1, given %2?</source>
        <translation>在%2的條件下，%1 的機率是多少？</translation>
    </message>
    <message>
        <source>What is the score of %1?</source>
        <translation>%1的得分是多少？</translation>
    </message>
    <message>
        <source>What is the posterior of %1?</source>
        <translation>%1的事後機率是多少？</translation>
    </message>
    <message>
        <source>Which %1 do we predict?</source>
        <translation>我們預測是哪一種「%1」？</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other value(s)</source>
        <translation>
            <numerusform>其他 %Ln 種值</numerusform>
        </translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>全部資料</translation>
    </message>
    <message>
        <source>For %1, V = %2, as not all its values are in the table.</source>
        <translation>「%1」的 V = %2，因為它的值並未全部出現在表格中。</translation>
    </message>
    <message>
        <source>In a class where %1 is never known, its likelihood is 1/%2.</source>
        <translation>若某類別的「%1」全是未知，其概似度為 1/%2。</translation>
    </message>
    <message>
        <source>Use naive Bayes to predict %1 for the new case x in the last row of the table.</source>
        <translation>請用單純貝氏分類法，預測表格最後一列新案例 x 的「%1」。</translation>
    </message>
    <message>
        <source>The table counts the training rows of each class. Use naive Bayes to predict %1 for the new case x, which has the marked values.</source>
        <translation>表中是各類別訓練資料的筆數。新案例 x 的值已加上標示，請用單純貝氏分類法預測它的「%1」。</translation>
    </message>
    <message>
        <source>Worksheet %1</source>
        <translation>學習單 %1</translation>
    </message>
    <message>
        <source>%1 · %2 · seed %3</source>
        <extracomment>The foot of a page: the lesson&apos;s title, then &quot;Worksheet 3&quot; or &quot;Answer key&quot;, then the seed</extracomment>
        <translation>%1 · %2 · 種子 %3</translation>
    </message>
    <message>
        <source>Sheet</source>
        <comment>of exercises</comment>
        <translation>學習單</translation>
    </message>
    <message>
        <source>Name</source>
        <comment>of the student</comment>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>At a glance</source>
        <translation>答案一覽</translation>
    </message>
    <message>
        <source>Worked answers</source>
        <translation>詳解</translation>
    </message>
    <message>
        <source>To be done by hand, the exercises use only %1 of the %2 attributes. Switch columns off to choose others.</source>
        <translation>為了方便手算，習題只使用 %2 個屬性中的 %1 個。停用欄位即可改選其他屬性。</translation>
    </message>
    <message>
        <source>There are no rows to count. A row needs a value under “%1”.</source>
        <translation>沒有可計數的資料列。資料列的「%1」欄必須有值。</translation>
    </message>
    <message>
        <source>“%1” has %2 classes, and an exercise to do by hand can have at most %3. Choose another class column, or switch some rows off.</source>
        <translation>「%1」有 %2 個類別，但手算的習題最多只能有 %3 個。請另選類別欄，或停用一些資料列。</translation>
    </message>
    <message>
        <source>Every case tried ends in a tie or with all scores 0, so none makes an exercise. Add rows, or change the smoothing.</source>
        <translation>試過的案例不是平手就是得分全為 0，都無法出題。請加入資料列，或變更平滑化方式。</translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln different case(s) with a clear winner could be found, not the %1 asked for. Ask for fewer sheets, or change the smoothing.</source>
        <translation>
            <numerusform>只找到 %Ln 個能分出勝負的不同案例，不足所要求的 %1 個。請減少份數，或變更平滑化方式。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This lesson has only %Ln different case(s) with a clear winner, not the %1 asked for. Ask for fewer sheets, or add a value or an attribute to the table.</source>
        <translation>
            <numerusform>這份教材只有 %Ln 個能分出勝負的不同案例，不足所要求的 %1 個。請減少份數，或在表格中增加值或屬性。</numerusform>
        </translation>
    </message>
    <message>
        <source>Use Laplace smoothing</source>
        <translation>使用拉普拉斯平滑</translation>
    </message>
    <message>
        <source>Nothing to work out yet</source>
        <translation>還沒有可計算的內容</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3. %4</source>
        <extracomment>A step&apos;s number, the number of steps, its title and its sentence, for a screen reader</extracomment>
        <translation>第 %1 步，共 %2 步：%3。%4</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>黑板</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>全部顯示</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>從頭開始</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>%1, asking first</source>
        <extracomment>%1 is the step&apos;s position, such as &quot;Step 3 of 12&quot;</extracomment>
        <translation>%1，先提問</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步驟</translation>
    </message>
    <message>
        <source>Zero counts</source>
        <translation>零機率處理</translation>
    </message>
    <message>
        <source>New case x</source>
        <translation>新案例 x</translation>
    </message>
    <message>
        <source>(unknown)</source>
        <translation>（未知）</translation>
    </message>
    <message>
        <source>&amp;Keep the Zeros</source>
        <translation>保留零(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Replace a Zero by ε</source>
        <translation>以 ε 取代零(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Laplace Smoothing</source>
        <translation>拉普拉斯平滑(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;m-Estimate</source>
        <translation>m 估計(&amp;M)</translation>
    </message>
    <message>
        <source>Smooth the Priors &amp;Too</source>
        <translation>事前機率也平滑化(&amp;T)</translation>
    </message>
    <message>
        <source>Set the &amp;Priors by Hand…</source>
        <translation>手動設定事前機率(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Count the Priors from the Table</source>
        <translation>由表格計算事前機率(&amp;C)</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Laplace +%1</source>
        <translation>拉普拉斯 +%1</translation>
    </message>
    <message>
        <source>&amp;Set ε…</source>
        <translation>設定 ε(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Set the Strength…</source>
        <translation>設定強度(&amp;S)…</translation>
    </message>
    <message>
        <source>ε stands in for a probability of zero. Keep it below one over the number of rows.</source>
        <translation>ε 用來代替為零的機率。請讓它小於資料筆數的倒數。</translation>
    </message>
    <message>
        <source>Added count</source>
        <translation>加上的次數</translation>
    </message>
    <message>
        <source>This much is added to the count of every value, in every class.</source>
        <translation>每個類別中，每個值的次數都加上這個數。</translation>
    </message>
    <message>
        <source>Each class gets m imaginary rows, shared evenly among the values.</source>
        <translation>每個類別多出 m 筆虛擬資料，平均分給各個值。</translation>
    </message>
    <message>
        <source>Zero Counts</source>
        <translation>零機率處理</translation>
    </message>
    <message>
        <source>Priors</source>
        <translation>事前機率</translation>
    </message>
    <message>
        <source>Type each class’s prior as 0.25, 1/4 or 25%. They must add up to 1.</source>
        <translation>請輸入各類別的事前機率，例如 0.25、1/4 或 25%。總和必須是 1。</translation>
    </message>
    <message>
        <source>More classes</source>
        <translation>更多類別</translation>
    </message>
    <message>
        <source>log scale</source>
        <translation>對數尺度</translation>
    </message>
    <message numerus="yes">
        <source>Point here for %Ln more notice(s).</source>
        <translation>
            <numerusform>將游標移到這裡，可看另外 %Ln 則注意事項。</numerusform>
        </translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>結束(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新增(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開啟(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>儲存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存新檔(&amp;A)…</translation>
    </message>
    <message>
        <source>Re&amp;vert</source>
        <translation>還原(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>匯出(&amp;E)</translation>
    </message>
    <message>
        <source>Open a Lesson or a Table</source>
        <translation>開啟教材或表格</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有檔案</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>「%1」已存在。要取代嗎？</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>要儲存對「%1」的變更嗎？</translation>
    </message>
    <message>
        <source>Import Preview</source>
        <translation>匯入預覽</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>預覽</translation>
    </message>
    <message>
        <source>&amp;Import Preview…</source>
        <translation>匯入預覽(&amp;I)…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>變更…</translation>
    </message>
    <message>
        <source>Import Preview…</source>
        <translation>匯入預覽…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Reading the pasted table…</source>
        <translation>正在讀取貼上的表格…</translation>
    </message>
    <message>
        <source>Opening “%1”…</source>
        <translation>正在開啟「%1」…</translation>
    </message>
    <message>
        <source>Paste as new table</source>
        <translation>貼上為新表格</translation>
    </message>
    <message numerus="yes">
        <source>Read %Ln row(s), with “%1” as the class.</source>
        <translation>
            <numerusform>已讀取 %Ln 筆，以「%1」為類別欄。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>編碼(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Separator</source>
        <translation>分隔符號(&amp;S)</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>逗號</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>分號</translation>
    </message>
    <message>
        <source>tab</source>
        <translation>定位字元</translation>
    </message>
    <message>
        <source>spaces</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>vertical bar</source>
        <translation>直線符號</translation>
    </message>
    <message>
        <source>S&amp;heet</source>
        <translation>工作表(&amp;H)</translation>
    </message>
    <message>
        <source>all, or such as B5:G19</source>
        <translation>全部，或如 B5:G19</translation>
    </message>
    <message>
        <source>&amp;Range</source>
        <translation>範圍(&amp;R)</translation>
    </message>
    <message>
        <source>The &amp;first row names the columns</source>
        <translation>第一列是欄位名稱(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Merge Yes, yes and YES</source>
        <translation>合併 Yes、yes 與 YES(&amp;M)</translation>
    </message>
    <message>
        <source>Separated by commas. An empty cell or “?” is always unknown.</source>
        <translation>以半形逗號分隔。空白儲存格或「?」一律視為未知。</translation>
    </message>
    <message>
        <source>&amp;Unknown</source>
        <translation>未知值(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation>類別欄(&amp;C)</translation>
    </message>
    <message>
        <source>Co&amp;lumn</source>
        <translation>欄位(&amp;L)</translation>
    </message>
    <message>
        <source>Its &amp;kind</source>
        <translation>型態(&amp;K)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>開啟最近的檔案(&amp;R)</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>沒有最近的檔案</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>回復</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>捨棄</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>稍後再說</translation>
    </message>
    <message>
        <source>Changes to “%1”, last made on %2, were never saved.</source>
        <translation>「%1」有未儲存的變更，最後修改於 %2。</translation>
    </message>
    <message>
        <source>Save the Lesson</source>
        <translation>儲存教材</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>教材</translation>
    </message>
    <message>
        <source>Export the Table</source>
        <translation>匯出表格</translation>
    </message>
    <message>
        <source>The table was written to “%1”.</source>
        <translation>表格已寫入「%1」。</translation>
    </message>
    <message>
        <source>%1 files</source>
        <extracomment>%1 is a format, such as PDF</extracomment>
        <translation>%1 檔案</translation>
    </message>
    <message>
        <source>P&amp;ictures</source>
        <translation>圖片(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Worksheets…</source>
        <translation>學習單(&amp;W)…</translation>
    </message>
    <message>
        <source>working</source>
        <comment>ends a file’s name</comment>
        <translation>計算過程</translation>
    </message>
    <message>
        <source>scores</source>
        <comment>ends a file’s name</comment>
        <translation>得分</translation>
    </message>
    <message>
        <source>posteriors</source>
        <comment>ends a file’s name</comment>
        <translation>事後機率</translation>
    </message>
    <message>
        <source>Export the Worksheets</source>
        <translation>匯出學習單</translation>
    </message>
    <message>
        <source>worksheets</source>
        <comment>ends a file’s name</comment>
        <translation>學習單</translation>
    </message>
    <message>
        <source>answers</source>
        <comment>ends a file’s name</comment>
        <translation>解答</translation>
    </message>
    <message>
        <source>Export the Answer Key</source>
        <translation>匯出解答</translation>
    </message>
    <message>
        <source>Nothing was written, because the answer key needs a file of its own.</source>
        <translation>未寫入任何內容，因為解答必須另存一個檔案。</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 頁，共 %2 頁</translation>
    </message>
    <message>
        <source>Nothing was printed, because the last page is page %1.</source>
        <translation>未列印任何內容，因為最後一頁是第 %1 頁。</translation>
    </message>
    <message>
        <source>The pages could not be printed. Check the printer, or export a PDF instead.</source>
        <translation>無法列印。請檢查印表機，或改為匯出 PDF。</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>學習單</translation>
    </message>
    <message>
        <source>Number of sheets</source>
        <translation>份數</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>亂數種子</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>標題</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>美規 Letter</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>紙張</translation>
    </message>
    <message>
        <source>Likelihood tables</source>
        <translation>概似度表</translation>
    </message>
    <message>
        <source>fractions</source>
        <translation>分數</translation>
    </message>
    <message>
        <source>P(value | class)</source>
        <translation>P(值 | 類別)</translation>
    </message>
    <message>
        <source>decimals</source>
        <translation>小數</translation>
    </message>
    <message>
        <source>counts</source>
        <translation>次數</translation>
    </message>
    <message>
        <source>rows with the value</source>
        <translation>具有該值的筆數</translation>
    </message>
    <message>
        <source>Click to put %1 = %2 in the case.</source>
        <translation>按一下，將 %1 = %2 放入案例。</translation>
    </message>
    <message>
        <source>Training table</source>
        <translation>訓練資料表</translation>
    </message>
    <message>
        <source>Fill in the blanks</source>
        <translation>填空練習</translation>
    </message>
    <message>
        <source>&amp;Another Case</source>
        <translation>換一個案例(&amp;A)</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>請選擇…</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>對答案</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>已完成 %1/%2 題</translation>
    </message>
    <message>
        <source>L&amp;ight the Rows</source>
        <translation>標示資料列(&amp;I)</translation>
    </message>
    <message>
        <source>Another H&amp;int</source>
        <translation>再給提示(&amp;I)</translation>
    </message>
    <message>
        <source>G&amp;ive the Answer</source>
        <translation>公布答案(&amp;I)</translation>
    </message>
    <message>
        <source>H&amp;int</source>
        <translation>提示(&amp;I)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪下(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>複製(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼上(&amp;P)</translation>
    </message>
    <message>
        <source>Paste as &amp;New Table</source>
        <translation>貼上為新表格(&amp;N)</translation>
    </message>
    <message>
        <source>C&amp;lear Cells</source>
        <translation>清除儲存格(&amp;L)</translation>
    </message>
    <message>
        <source>The selection has gaps. Select one block of cells.</source>
        <translation>選取範圍不連續。請選取一整塊儲存格。</translation>
    </message>
    <message>
        <source>There is no text to paste. Copy some cells first.</source>
        <translation>沒有可貼上的文字。請先複製儲存格。</translation>
    </message>
    <message>
        <source>Use Column as the &amp;Class</source>
        <translation>將此欄設為類別欄(&amp;C)</translation>
    </message>
    <message>
        <source>Column Is Switched &amp;On</source>
        <translation>啟用此欄(&amp;O)</translation>
    </message>
    <message>
        <source>Re&amp;name Column</source>
        <translation>重新命名欄(&amp;N)</translation>
    </message>
    <message>
        <source>Insert Column &amp;Before</source>
        <translation>在左側插入欄(&amp;B)</translation>
    </message>
    <message>
        <source>Insert Column &amp;After</source>
        <translation>在右側插入欄(&amp;A)</translation>
    </message>
    <message>
        <source>Move Column &amp;Left</source>
        <translation>將欄左移(&amp;L)</translation>
    </message>
    <message>
        <source>Move Column Ri&amp;ght</source>
        <translation>將欄右移(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Remove Columns</source>
        <translation>刪除欄(&amp;R)</translation>
    </message>
    <message>
        <source>Name of the column</source>
        <translation>欄位名稱</translation>
    </message>
    <message>
        <source>&amp;Take Row as the Case</source>
        <translation>以此列為案例(&amp;T)</translation>
    </message>
    <message>
        <source>Row Is Switched &amp;On</source>
        <translation>啟用此列(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Insert Row Above</source>
        <translation>在上方插入列(&amp;I)</translation>
    </message>
    <message>
        <source>Move Rows &amp;Up</source>
        <translation>將列上移(&amp;U)</translation>
    </message>
    <message>
        <source>Move Rows &amp;Down</source>
        <translation>將列下移(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Remove Rows</source>
        <translation>刪除列(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Group Rows by Class</source>
        <translation>依類別將列分組(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Rows</source>
        <translation>列(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation>欄(&amp;C)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln 筆</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln row(s) counted</source>
        <translation>
            <numerusform>%Ln 筆中計入 %L1 筆</numerusform>
        </translation>
    </message>
    <message>
        <source>Untick a row to see what it contributed.</source>
        <translation>取消勾選某一列，看看它有什麼影響。</translation>
    </message>
    <message>
        <source>type or paste to add a row</source>
        <translation>輸入或貼上以新增一列</translation>
    </message>
    <message>
        <source>C&amp;hoose Value…</source>
        <translation>選擇值(&amp;H)…</translation>
    </message>
    <message>
        <source>Rename Value &amp;Everywhere…</source>
        <translation>重新命名所有相同的值(&amp;E)…</translation>
    </message>
    <message>
        <source>Declare a &amp;Value…</source>
        <translation>宣告值(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Withdraw a Declared Value…</source>
        <translation>撤回宣告的值(&amp;W)…</translation>
    </message>
    <message>
        <source>Rename Value</source>
        <translation>重新命名值</translation>
    </message>
    <message>
        <source>“%1” changes in every row of %2, and in the case. The name of another value merges the two.</source>
        <translation>「%2」每一列與案例中的「%1」都會變更。若改成另一個值的名稱，兩者就會合併。</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>新名稱</translation>
    </message>
    <message>
        <source>Declare a Value</source>
        <translation>宣告值</translation>
    </message>
    <message>
        <source>A declared value belongs to %1 even when no row has it, and smoothing counts it.</source>
        <translation>宣告的值即使沒有任何一筆資料用到，仍屬於「%1」，平滑化時也會計入。</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>檔案(&amp;F)</translation>
    </message>
    <message>
        <source>Next Panel</source>
        <translation>下一個面板</translation>
    </message>
    <message>
        <source>Previous Panel</source>
        <translation>上一個面板</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編輯(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>表格(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>教材(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Clear the Case</source>
        <translation>清除案例(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Title and Note…</source>
        <translation>標題與備註(&amp;T)…</translation>
    </message>
    <message>
        <source>Title and Note</source>
        <translation>標題與備註</translation>
    </message>
    <message>
        <source>The note is shown above the lesson whenever it is opened.</source>
        <translation>每次開啟教材時，備註都會顯示在上方。</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>備註</translation>
    </message>
    <message>
        <source>In the lesson</source>
        <translation>在教材中</translation>
    </message>
    <message>
        <source>Arrows, Page Up, Page Down</source>
        <translation>方向鍵、Page Up、Page Down</translation>
    </message>
    <message>
        <source>Back and next</source>
        <translation>上一步與下一步</translation>
    </message>
    <message>
        <source>Home, End</source>
        <translation>Home、End</translation>
    </message>
    <message>
        <source>Start over; show all</source>
        <translation>從頭開始；全部顯示</translation>
    </message>
    <message>
        <source>Shift + arrows</source>
        <translation>Shift + 方向鍵</translation>
    </message>
    <message>
        <source>On the board: light a factor’s rows</source>
        <translation>在黑板上：標示某個因子的資料列</translation>
    </message>
    <message>
        <source>Ctrl + arrows</source>
        <translation>Ctrl + 方向鍵</translation>
    </message>
    <message>
        <source>On the board: scroll</source>
        <translation>在黑板上：捲動</translation>
    </message>
    <message>
        <source>Go to the next panel</source>
        <translation>移到下一個面板</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Go back to the board</source>
        <translation>回到黑板</translation>
    </message>
    <message>
        <source>Any letter, F2</source>
        <translation>任一字母、F2</translation>
    </message>
    <message>
        <source>In the table: type over a cell; edit it</source>
        <translation>在表格中：覆寫儲存格；編輯儲存格</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Backspace</translation>
    </message>
    <message>
        <source>While typing: refuse the completion</source>
        <translation>輸入時：取消自動完成</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>In the likelihoods: put the value in the case</source>
        <translation>在概似度表中：將該值放入案例</translation>
    </message>
    <message>
        <source>Practising</source>
        <translation>練習時</translation>
    </message>
    <message>
        <source>Check the answer</source>
        <translation>對答案</translation>
    </message>
    <message>
        <source>Go to another blank</source>
        <translation>移到另一個空格</translation>
    </message>
    <message>
        <source>Take a hint</source>
        <translation>看提示</translation>
    </message>
    <message>
        <source>Stands for ε, as in 1/4 e</source>
        <translation>代表 ε，例如 1/4 e</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>說明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>快速鍵(&amp;K)</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快速鍵</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>名詞解釋(&amp;G)</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>名詞解釋</translation>
    </message>
    <message>
        <source>&amp;About bayesboard</source>
        <translation>關於 bayesboard(&amp;A)</translation>
    </message>
    <message>
        <source>About bayesboard</source>
        <translation>關於 bayesboard</translation>
    </message>
    <message>
        <source>Naive Bayes, with the working shown.</source>
        <translation>單純貝氏，一步一步算給你看。</translation>
    </message>
    <message>
        <source>This program uses Qt Charts, and so comes under the GNU General Public License, version 3.</source>
        <translation>本程式使用 Qt Charts，因此採用 GNU 通用公共授權條款第 3 版。</translation>
    </message>
    <message>
        <source>Presenting</source>
        <translation>簡報時</translation>
    </message>
    <message>
        <source>Page Down, Space, →</source>
        <translation>Page Down、空白鍵、→</translation>
    </message>
    <message>
        <source>Page Up, Backspace, ←</source>
        <translation>Page Up、Backspace、←</translation>
    </message>
    <message>
        <source>Ask the room first: each number waits for a click</source>
        <translation>先問全班：每個數字都等按一下才顯示</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>畫面變黑</translation>
    </message>
    <message>
        <source>A click on a cell</source>
        <translation>按一下儲存格</translation>
    </message>
    <message>
        <source>Ctrl and + or −</source>
        <translation>Ctrl 加 + 或 −</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>縮放</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>結束簡報</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>已修改</translation>
    </message>
    <message>
        <source>Edit the title and the note</source>
        <translation>編輯標題與備註</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>簡報(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Back to the Lesson</source>
        <translation>回到教材(&amp;B)</translation>
    </message>
    <message>
        <source>P&amp;ractise</source>
        <translation>練習(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Ask the Room First When Presenting</source>
        <translation>簡報時先問全班(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>佈景主題(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>淺色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;High Contrast</source>
        <translation>高對比(&amp;H)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>跟隨系統(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>語言(&amp;L)</translation>
    </message>
    <message>
        <source>A&amp;nimation</source>
        <translation>動畫(&amp;N)</translation>
    </message>
    <message>
        <source>Reset the &amp;Dividers</source>
        <translation>重設分隔線(&amp;D)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Usual Size</source>
        <translation>預設大小(&amp;U)</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation>--%1 只接受 %2 其中之一，不能是「%3」。</translation>
    </message>
    <message>
        <source>“%1” is not a number column, so it cannot be cut. Add --number for it.</source>
        <translation>「%1」不是數值欄，無法分組。請為它加上 --number。</translation>
    </message>
    <message>
        <source>Count a number column by ranges, cut at these points. Repeatable.</source>
        <translation>以這些切點將數值欄分成區間來計數。可重複指定。</translation>
    </message>
    <message>
        <source>Show the sum of logarithms instead of the product.</source>
        <translation>顯示對數的和，而非乘積。</translation>
    </message>
    <message>
        <source>A class with fewer than two different numbers borrows the whole column’s deviation, and with none its mean too. This happens in: %1.</source>
        <translation>不同數值少於兩個的類別會借用整欄的標準差；完全沒有數值時，連平均數也借用。發生於：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) of %1 are not numbers and count as unknown, such as “%2” in row %3.</source>
        <translation>
            <numerusform>「%1」有 %Ln 個儲存格不是數字，視為未知，例如第 %3 列的「%2」。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 = %2 is not a number, so it is left out.</source>
        <translation>%1 = %2 不是數字，因此予以略過。</translation>
    </message>
    <message>
        <source>%1 does not have two different numbers in the counted rows, so it is left out.</source>
        <translation>計入的資料中，「%1」沒有兩個不同的數值，因此予以略過。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln absent word(s)</source>
        <translation>
            <numerusform>%Ln 個未出現的詞</numerusform>
        </translation>
    </message>
    <message>
        <source>No counted row has these words in %1, so they are left out: %2.</source>
        <translation>計入的資料中，「%1」都沒有這些詞，因此予以略過：%2。</translation>
    </message>
    <message>
        <source>A number brings the normal density with its class’s mean and sample deviation (divide by n − 1).</source>
        <translation>數值的因子是常態密度，採用該類別的平均數與樣本標準差（除以 n − 1）。</translation>
    </message>
    <message>
        <source>A number brings the normal density with its class’s mean and population deviation (divide by n).</source>
        <translation>數值的因子是常態密度，採用該類別的平均數與母體標準差（除以 n）。</translation>
    </message>
    <message>
        <source>For a text, count words instead of rows: each word of the case brings its share of the class’s words, and V is the size of the vocabulary.</source>
        <translation>文字改算詞數而非筆數：案例中每個詞的因子，是它在該類別所有詞中所占的比例，V 則是詞彙表的大小。</translation>
    </message>
    <message>
        <source>For a text, each word of the vocabulary is an attribute with two values, present and absent.</source>
        <translation>對文字而言，詞彙表中的每個詞都是一個屬性，有「出現」與「未出現」兩種值。</translation>
    </message>
    <message>
        <source>This is not a number, so it counts as unknown.</source>
        <translation>這不是數字，因此視為未知。</translation>
    </message>
    <message>
        <source>ranges</source>
        <translation>區間</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>詞</translation>
    </message>
    <message>
        <source>Favours</source>
        <translation>偏向</translation>
    </message>
    <message>
        <source>P(absent | %1)</source>
        <translation>P(未出現 | %1)</translation>
    </message>
    <message>
        <source>P(word | %1)</source>
        <translation>P(詞 | %1)</translation>
    </message>
    <message>
        <source>Change the kind of deviation</source>
        <translation>變更標準差的種類</translation>
    </message>
    <message>
        <source>Change how words are counted</source>
        <translation>變更詞的計數方式</translation>
    </message>
    <message>
        <source>Switch the logarithms</source>
        <translation>切換對數</translation>
    </message>
    <message>
        <source>Use bell curves</source>
        <translation>使用常態曲線</translation>
    </message>
    <message>
        <source>Cut into ranges</source>
        <translation>分成區間</translation>
    </message>
    <message>
        <source>%1 takes a number, such as 3.5 or 1200, and “%2” is not one.</source>
        <translation>「%1」需要數字，例如 3.5 或 1200，但「%2」不是數字。</translation>
    </message>
    <message>
        <source>Find the mean and the deviation of the %2 rows, and put them into the normal density at %1.</source>
        <translation>求出%2資料的平均數與標準差，再代入常態密度，算出它在 %1 的值。</translation>
    </message>
    <message>
        <source>Look at all the words of the %2 rows together. What share of them are %1?</source>
        <translation>把%2資料中所有的詞合起來看。%1占多少比例？</translation>
    </message>
    <message>
        <source>The shaded cells give μ = %1 and σ = %2. The density is exp(−(x − μ)²/(2σ²))/(σ √(2π)).</source>
        <translation>由有底色的儲存格得 μ = %1、σ = %2。密度為 exp(−(x − μ)²/(2σ²))/(σ √(2π))。</translation>
    </message>
    <message>
        <source>The shaded cells have n words in all, and the boxed ones have this word k times.</source>
        <translation>有底色的儲存格共有 n 個詞，這個詞在加框的儲存格中出現 k 次。</translation>
    </message>
    <message>
        <source>Right, allowing for rounding along the way.</source>
        <translation>答對了（容許過程中的四捨五入誤差）。</translation>
    </message>
    <message>
        <source>You mixed up the deviation σ and the variance σ².</source>
        <translation>你把標準差 σ 和變異數 σ² 弄混了。</translation>
    </message>
    <message>
        <source>You divided the squares by n. In this lesson the deviation divides by n − 1.</source>
        <translation>你把平方和除以 n 了。這份教材的標準差是除以 n − 1。</translation>
    </message>
    <message>
        <source>You divided the squares by n − 1. In this lesson the deviation divides by n.</source>
        <translation>你把平方和除以 n − 1 了。這份教材的標準差是除以 n。</translation>
    </message>
    <message>
        <source>The case has this word more than once. Raise its share to that power.</source>
        <translation>這個詞在案例中出現不只一次。出現幾次，比例就要取幾次方。</translation>
    </message>
    <message>
        <source>You smoothed with the wrong V. It is the number of different words in all the texts.</source>
        <translation>平滑化用的 V 不對。V 是所有文字中不同詞的個數。</translation>
    </message>
    <message>
        <source>You smoothed with the wrong V. It is 2: a word is present or absent.</source>
        <translation>平滑化用的 V 不對。V 是 2：一個詞只有出現或未出現。</translation>
    </message>
    <message>
        <source>%1 to &lt; %2</source>
        <extracomment>A range of numbers that includes %1 and not %2</extracomment>
        <translation>%1 至 &lt; %2</translation>
    </message>
    <message>
        <source>“%1” is not a number. Type cut points such as 70, 80.</source>
        <translation>「%1」不是數字。請輸入切點，例如 70, 80。</translation>
    </message>
    <message>
        <source>Type from 1 to %1 cut points, such as 70, 80.</source>
        <translation>請輸入 1 到 %1 個切點，例如 70, 80。</translation>
    </message>
    <message>
        <source>%1: mean %2, deviation %3</source>
        <translation>%1：平均數 %2，標準差 %3</translation>
    </message>
    <message>
        <source>For %1, %2 has mean %3 and deviation %4.</source>
        <translation>%1的「%2」平均數為 %3，標準差為 %4。</translation>
    </message>
    <message>
        <source>Each known word brings a factor: its share of all the words in the class’s texts.</source>
        <translation>每個已知的詞帶來一個因子：它在該類別所有詞中所占的比例。</translation>
    </message>
    <message>
        <source>Each known word brings a factor: the share of the class’s texts that have it.</source>
        <translation>每個已知的詞帶來一個因子：該類別中含有這個詞的文字所占的比例。</translation>
    </message>
    <message>
        <source>%1 comes %2 times, so its factor is raised to that power.</source>
        <translation>%1出現 %2 次，所以它的因子要取 %2 次方。</translation>
    </message>
    <message>
        <source>A word that is absent counts too, by the share that lack it; the last factor gathers them all.</source>
        <translation>未出現的詞也要算，用的是不含該詞的比例；最後一個因子把它們全部合在一起。</translation>
    </message>
    <message numerus="yes">
        <source>Laplace smoothing adds %1 to the count of each of the vocabulary’s %Ln word(s).</source>
        <translation>
            <numerusform>拉普拉斯平滑將詞彙表中 %Ln 個詞的次數各加 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Laplace smoothing adds %1 both to the texts with a word and to those without.</source>
        <translation>拉普拉斯平滑將含有與不含某個詞的筆數各加 %1。</translation>
    </message>
    <message>
        <source>The m-estimate shares out an extra weight of m = %1 evenly.</source>
        <translation>m 估計將額外的權重 m = %1 平均分配。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <comment>a quoted word</comment>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>平均數</translation>
    </message>
    <message>
        <source>deviation</source>
        <translation>標準差</translation>
    </message>
    <message>
        <source>density at %1</source>
        <translation>%1 處的密度</translation>
    </message>
    <message>
        <source>Hardly any row has this very text. So we assume that once %1 is known, one word says nothing about another, and that their order does not matter. Then P(x | C) is a product over the words.</source>
        <translation>幾乎沒有哪筆資料的文字與它完全相同。所以我們假設：已知「%1」之後，一個詞不提供關於其他詞的資訊，詞序也無關緊要。於是 P(x | C) 成為各詞因子的乘積。</translation>
    </message>
    <message>
        <source>A long product soon gets too small for a calculator. Its logarithm is the sum of its factors’ logarithms, and the highest sum belongs to the highest score.</source>
        <translation>一長串的乘積很快就會小到計算機無法表示。乘積的對數是各因子對數的和，和最大的，得分也最高。</translation>
    </message>
    <message>
        <source>score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Add the logarithms</source>
        <translation>將對數相加</translation>
    </message>
    <message>
        <source>What is the density at %1, given %2?</source>
        <translation>在%2的條件下，%1 處的密度是多少？</translation>
    </message>
    <message>
        <source>What is the whole factor for %1, given %2?</source>
        <translation>在%2的條件下，%1的整個因子是多少？</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <extracomment>A count, such as &quot;3 of 14&quot;</extracomment>
        <translation>%2 中有 %1</translation>
    </message>
    <message>
        <source>Count %1 by these ranges: %2.</source>
        <translation>「%1」依這些區間計數：%2。</translation>
    </message>
    <message numerus="yes">
        <source>The vocabulary of %1 has %Ln word(s).</source>
        <translation>
            <numerusform>「%1」的詞彙表有 %Ln 個詞。</numerusform>
        </translation>
    </message>
    <message>
        <source>A class without two different numbers for %1 takes the deviation of the whole column.</source>
        <translation>若某類別的「%1」沒有兩個不同的數值，就採用整欄的標準差。</translation>
    </message>
    <message>
        <source>An exercise needs a column besides “%1”, switched on and with some values.</source>
        <translation>除了「%1」之外，習題還需要一個已啟用且有值的欄位。</translation>
    </message>
    <message>
        <source>Type a message</source>
        <translation>輸入一則訊息</translation>
    </message>
    <message>
        <source>&amp;Estimates</source>
        <translation>估計方式(&amp;E)</translation>
    </message>
    <message>
        <source>Sample &amp;Deviation (n − 1)</source>
        <translation>樣本標準差（n − 1）(&amp;D)</translation>
    </message>
    <message>
        <source>Pop&amp;ulation Deviation (n)</source>
        <translation>母體標準差（n）(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Word Counts (Multinomial)</source>
        <translation>詞的次數（多項式）(&amp;W)</translation>
    </message>
    <message>
        <source>Word Presence (&amp;Bernoulli)</source>
        <translation>詞是否出現（伯努利）(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Add Logarithms Instead of Multiplying</source>
        <translation>以對數相加取代相乘(&amp;A)</translation>
    </message>
    <message>
        <source>Bell curves</source>
        <translation>常態曲線</translation>
    </message>
    <message>
        <source>Drag to change the case’s value.</source>
        <translation>拖曳可變更案例的值。</translation>
    </message>
    <message>
        <source>Vocabulary…</source>
        <translation>詞彙表…</translation>
    </message>
    <message>
        <source>Vocabulary</source>
        <translation>詞彙表</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜尋</translation>
    </message>
    <message>
        <source>Text column</source>
        <translation>文字欄</translation>
    </message>
    <message>
        <source>Words shown</source>
        <translation>顯示的詞</translation>
    </message>
    <message>
        <source>all words</source>
        <translation>所有的詞</translation>
    </message>
    <message>
        <source>words of the case</source>
        <translation>案例中的詞</translation>
    </message>
    <message>
        <source>absent words</source>
        <translation>未出現的詞</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln 個詞</numerusform>
        </translation>
    </message>
    <message>
        <source>Holds Categor&amp;ies</source>
        <translation>內容為類別型(&amp;I)</translation>
    </message>
    <message>
        <source>Holds N&amp;umbers</source>
        <translation>內容為數值(&amp;U)</translation>
    </message>
    <message>
        <source>Holds &amp;Text</source>
        <translation>內容為文字(&amp;T)</translation>
    </message>
    <message>
        <source>Cut into Range&amp;s…</source>
        <translation>分成區間(&amp;S)…</translation>
    </message>
    <message>
        <source>Use Bell Cur&amp;ves Again</source>
        <translation>改回常態曲線(&amp;V)</translation>
    </message>
    <message>
        <source>Cut into Ranges</source>
        <translation>分成區間</translation>
    </message>
    <message>
        <source>%1 is then counted like a category, and its cells keep their numbers. A cut point belongs to the range above it.</source>
        <translation>「%1」會像類別型欄位一樣計數，儲存格仍保留原來的數值。切點歸入較大的區間。</translation>
    </message>
    <message>
        <source>equal width</source>
        <translation>等寬</translation>
    </message>
    <message>
        <source>equal count</source>
        <translation>等次數</translation>
    </message>
    <message>
        <source>as typed</source>
        <translation>自行輸入</translation>
    </message>
    <message>
        <source>Ranges of</source>
        <translation>分法</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>區間數</translation>
    </message>
    <message>
        <source>Cut points</source>
        <translation>切點</translation>
    </message>
    <message>
        <source>The factor is the bell curve’s height at %1: a density, which is not a probability and can exceed 1.</source>
        <translation>因子是常態曲線在 %1 處的高度：這是密度，不是機率，可以大於 1。</translation>
    </message>
    <message>
        <source>Bring in the words of “%1”</source>
        <translation>納入「%1」的詞</translation>
    </message>
    <message>
        <source>The answer is (k + %1)/(n + %1 × V).</source>
        <translation>答案是 (k + %1)/(n + %1 × V)。</translation>
    </message>
    <message>
        <source>The answer is (k + %1/V)/(n + %1).</source>
        <translation>答案是 (k + %1/V)/(n + %1)。</translation>
    </message>
    <message>
        <source>Here V is %1.</source>
        <translation>這裡的 V 是 %1。</translation>
    </message>
    <message>
        <source>Add the weight of evidence, the changes that flip the decision, and the case under other rules.</source>
        <translation>加上證據權重、會翻轉決策的變更，以及此案例在其他規則下的結果。</translation>
    </message>
    <message>
        <source>Give either --folds or --test, not both.</source>
        <translation>--folds 與 --test 只能擇一。</translation>
    </message>
    <message>
        <source>--%1 goes only with --%2.</source>
        <translation>--%1 只能搭配 --%2 使用。</translation>
    </message>
    <message>
        <source>--given has no use here, since the rows are the cases.</source>
        <translation>此處用不到 --given，因為每一列就是一個案例。</translation>
    </message>
    <message>
        <source>Give --test the name of a table.</source>
        <translation>請為 --test 指定一個表格。</translation>
    </message>
    <message>
        <source>--folds takes a whole number from 2 up, not “%1”.</source>
        <translation>--folds 需要不小於 2 的整數，而不是「%1」。</translation>
    </message>
    <message>
        <source>Hold out this many stratified folds in turn, instead of single rows.</source>
        <translation>分層切成這麼多折並輪流保留，而非逐筆保留。</translation>
    </message>
    <message>
        <source>Deals the folds. The same seed gives the same folds.</source>
        <translation>用來分折。相同的種子得到相同的分法。</translation>
    </message>
    <message>
        <source>Test on the rows of this table, matched by column name.</source>
        <translation>以此表格的各筆資料測試，依欄名對應。</translation>
    </message>
    <message>
        <source>The sheet of the test table, if that is a workbook.</source>
        <translation>測試表格若是活頁簿，所要用的工作表。</translation>
    </message>
    <message>
        <source>Tests the classifier on rows that it has not seen.</source>
        <translation>以分類器沒見過的資料測試它。</translation>
    </message>
    <message>
        <source>“examples” takes no source. To open one, call bayesboard example:NAME.</source>
        <translation>「examples」不需要來源。要開啟範例，請執行 bayesboard example:NAME。</translation>
    </message>
    <message>
        <source>The examples are listed as text or json, not as “%1”.</source>
        <translation>範例只能以 text 或 json 列出，不能用「%1」。</translation>
    </message>
    <message>
        <source>Lists the built-in lessons and what each teaches.</source>
        <translation>列出內建教材及各自的教學重點。</translation>
    </message>
    <message>
        <source>Name a source to learn from, then a table of cases.</source>
        <translation>請先指定用來學習的來源，再指定案例表格。</translation>
    </message>
    <message>
        <source>The sheet of the cases, if they are in a workbook.</source>
        <translation>案例若在活頁簿中，所要用的工作表。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) have a value that no counted row has and are left out, such as %1 = %2 in row %3.</source>
        <translation>
            <numerusform>有 %Ln 個儲存格的值未出現在任何計入的列中，已略過，例如第 %3 列的 %1 = %2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) should be numbers and are left out, such as %1 = %2 in row %3.</source>
        <translation>
            <numerusform>有 %Ln 個儲存格應為數字，已略過，例如第 %3 列的 %1 = %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>None of its columns (%1) is named like an attribute (%2). Put the attributes’ names in its first row.</source>
        <translation>它的各欄（%1）都不與任何屬性（%2）同名。請把屬性名稱放在第一列。</translation>
    </message>
    <message>
        <source>It has no column “%1” to check the predictions against. Its columns are: %2.</source>
        <translation>它沒有可用來核對預測的「%1」欄。它的各欄為：%2。</translation>
    </message>
    <message>
        <source>These attributes have no column, and are unknown in every row: %1.</source>
        <translation>這些屬性沒有對應的欄，在每一列都視為未知：%1。</translation>
    </message>
    <message>
        <source>These classes have no training rows, so they are never predicted: %1.</source>
        <translation>這些類別沒有訓練資料，因此永遠不會被預測：%1。</translation>
    </message>
    <message>
        <source>A class with one row takes no part while that row is held out, so the row cannot be right. This happens to: %1.</source>
        <translation>只有一筆資料的類別，在該筆資料被保留時無法參與，所以該筆資料不可能預測正確。這發生在：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) of the test file have no class or are switched off, and are not tested.</source>
        <translation>
            <numerusform>測試檔案中有 %Ln 筆沒有類別或已停用，不予測試。</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no rows to test. A row needs a value under “%1”.</source>
        <translation>沒有可測試的資料。每一列的「%1」都需要有值。</translation>
    </message>
    <message>
        <source>With its only row held out, the table has nothing to learn from. Add rows.</source>
        <translation>唯一的一筆資料被保留後，表格就沒有可學習的資料。請多加幾筆。</translation>
    </message>
    <message>
        <source>%1 rows cannot be dealt into %2 folds. Choose from 2 to %1 folds.</source>
        <translation>%1 筆無法分成 %2 折。折數請選 2 到 %1。</translation>
    </message>
    <message>
        <source>This table is cut short. The JSON output has all of it.</source>
        <translation>此表已截短。完整內容見 JSON 輸出。</translation>
    </message>
    <message>
        <source>True positive rate (up) against false positive rate (across)</source>
        <translation>真陽性率（縱軸）對偽陽性率（橫軸）</translation>
    </message>
    <message>
        <source>False positive rate</source>
        <translation>偽陽性率</translation>
    </message>
    <message>
        <source>True positive rate</source>
        <translation>真陽性率</translation>
    </message>
    <message>
        <source>ROC curve</source>
        <translation>ROC 曲線</translation>
    </message>
    <message>
        <source>These are some of the curve’s points. The area is under the whole curve.</source>
        <translation>這些只是曲線上的部分點。面積是就整條曲線計算的。</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>評估</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>準確率</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩陣</translation>
    </message>
    <message>
        <source>Each row is an actual class, and each column a prediction.</source>
        <translation>每一列是實際類別，每一欄是預測類別。</translation>
    </message>
    <message>
        <source>Class by class</source>
        <translation>各類別的指標</translation>
    </message>
    <message>
        <source>Work out from the matrix: %1</source>
        <extracomment>%1 is a measure, such as &quot;Recall of Flu&quot;</extracomment>
        <translation>請由矩陣算出：%1</translation>
    </message>
    <message>
        <source>That divides by all the rows, instead of one total of %1.</source>
        <translation>這是除以全部的筆數，而不是 %1 的某個合計。</translation>
    </message>
    <message>
        <source>Precision of %1</source>
        <translation>%1 的精確率</translation>
    </message>
    <message>
        <source>Of the rows that were predicted %1 (its column), what share really are %1?</source>
        <translation>被預測為 %1 的資料（它的那一欄）之中，真的是 %1 的占多少？</translation>
    </message>
    <message>
        <source>That is the recall. Precision divides by the column’s total.</source>
        <translation>這是召回率。精確率要除以該欄的合計。</translation>
    </message>
    <message>
        <source>Recall of %1</source>
        <translation>%1 的召回率</translation>
    </message>
    <message>
        <source>Of the rows that really are %1 (its row), what share were predicted %1?</source>
        <translation>真的是 %1 的資料（它的那一列）之中，被預測為 %1 的占多少？</translation>
    </message>
    <message>
        <source>That is the precision. Recall divides by the row’s total.</source>
        <translation>這是精確率。召回率要除以該列的合計。</translation>
    </message>
    <message>
        <source>The undecided rows were tested too, so they belong in the denominator.</source>
        <translation>未定的資料也受過測試，所以要算進分母。</translation>
    </message>
    <message>
        <source>F1 of %1</source>
        <translation>%1 的 F1</translation>
    </message>
    <message>
        <source>F1 is 2 × precision × recall / (precision + recall). That is twice the right rows, over the column’s total plus the row’s total.</source>
        <translation>F1 是 2 × 精確率 × 召回率 / (精確率 + 召回率)，也就是正確筆數的兩倍，除以欄合計與列合計之和。</translation>
    </message>
    <message>
        <source>That is half of it. Remember the factor 2.</source>
        <translation>這只有一半。別忘了乘以 2。</translation>
    </message>
    <message>
        <source>Add up the diagonal, where the prediction is right, and divide by all the rows.</source>
        <translation>把對角線上預測正確的筆數加起來，再除以全部的筆數。</translation>
    </message>
    <message>
        <source>That is the error rate. Count the rows that are right.</source>
        <translation>這是錯誤率。請數預測正確的資料。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln case(s) have no prediction, because of a tie or because every score is 0.</source>
        <translation>
            <numerusform>有 %Ln 個案例因平手或得分全為 0 而沒有預測。</numerusform>
        </translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>無定義</translation>
    </message>
    <message>
        <source>Always “%1”</source>
        <extracomment>%1 is the commonest class</extracomment>
        <translation>一律猜「%1」</translation>
    </message>
    <message>
        <source>undecided</source>
        <translation>未定</translation>
    </message>
    <message>
        <source>total</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精確率</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>Each of the %1 rows is held out in turn, and classified by all the others.</source>
        <translation>%1 筆資料輪流保留一筆，用其餘各筆為它分類。</translation>
    </message>
    <message>
        <source>The %1 rows are dealt into %2 stratified folds with seed %3. Each fold is classified by the others.</source>
        <translation>%1 筆資料以種子 %3 分層切成 %2 折。每一折由其餘各折分類。</translation>
    </message>
    <message numerus="yes">
        <source>The whole table classifies the %Ln row(s) of “%1”.</source>
        <translation>
            <numerusform>以整個表格為「%1」的 %Ln 筆分類。</numerusform>
        </translation>
    </message>
    <message>
        <source>Always naming the commonest class does just as well.</source>
        <translation>一律猜最常見的類別，成績也一樣。</translation>
    </message>
    <message numerus="yes">
        <source>That is %Ln more row(s) right than by always naming the commonest class.</source>
        <translation>
            <numerusform>比一律猜最常見的類別多對 %Ln 筆。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Always naming the commonest class gets %Ln more row(s) right.</source>
        <translation>
            <numerusform>一律猜最常見的類別反而多對 %Ln 筆。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) with a tie or no prediction count as not right.</source>
        <translation>
            <numerusform>平手或沒有預測的 %Ln 筆不算正確。</numerusform>
        </translation>
    </message>
    <message>
        <source>Precision divides a class’s right rows by the rows predicted as it, and recall by the rows that really are it. F1 is their harmonic mean.</source>
        <translation>精確率是某類別的正確筆數除以被預測為它的筆數，召回率則除以實際屬於它的筆數。F1 是兩者的調和平均。</translation>
    </message>
    <message>
        <source>Area under the curve: %1</source>
        <translation>曲線下面積：%1</translation>
    </message>
    <message>
        <source>Call a row %1 whenever its posterior reaches a threshold. As the threshold falls, the curve rises for each %1 row and moves right for each %2 row. Guessing gives the diagonal.</source>
        <translation>事後機率達到門檻就判為 %1。門檻降低時，每遇到一筆 %1，曲線就上升；每遇到一筆 %2，曲線就右移。亂猜會得到對角線。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) of %1 had a tie or no prediction.</source>
        <translation>
            <numerusform>%1 有 %Ln 筆平手或沒有預測。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) of %1 got the right prediction.</source>
        <translation>
            <numerusform>%1 有 %Ln 筆預測正確。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) of %1 got the prediction %2.</source>
        <translation>
            <numerusform>%1 有 %Ln 筆被預測為 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1 of the test file is the case.</source>
        <translation>案例是測試檔案的第 %1 列。</translation>
    </message>
    <message>
        <source>Row %1 is the case, held out with the rest of fold %2.</source>
        <translation>案例是第 %1 列，與第 %2 折的其餘各筆一同保留。</translation>
    </message>
    <message>
        <source>Row %1 is the case, held out of every count.</source>
        <translation>案例是第 %1 列，不計入任何次數。</translation>
    </message>
    <message>
        <source>It is really %1, and was left undecided.</source>
        <translation>它實際上是 %1，結果未定。</translation>
    </message>
    <message>
        <source>It is really %1, and the prediction was %2.</source>
        <translation>它實際上是 %1，預測為 %2。</translation>
    </message>
    <message>
        <source>Flu or cold?</source>
        <translation>流感還是感冒？</translation>
    </message>
    <message>
        <source>The whole method on five patients, with ε in place of a zero.</source>
        <translation>用五位病人走完整個方法，以 ε 代替零。</translation>
    </message>
    <message>
        <source>After the University of Melbourne’s lectures on naive Bayes. The score for Flu is exactly 4/15 ε, which is printed there as 0.26 ε and rounded here to 0.267 ε.</source>
        <translation>取材自墨爾本大學的單純貝氏課程。Flu 的得分恰為 4/15 ε，原講義印為 0.26 ε，此處四捨五入為 0.267 ε。</translation>
    </message>
    <message>
        <source>A small spam filter</source>
        <translation>小型垃圾郵件過濾器</translation>
    </message>
    <message>
        <source>A message is a bag of words, and each word has a say.</source>
        <translation>一則訊息就是一袋詞，每個詞都有發言權。</translation>
    </message>
    <message>
        <source>Each word is a factor: “free” counts twice, and “tomorrow”, which no message has, is left out. Try this: change the message to “Free lunch after the lecture”, and it goes to the inbox in spite of “free”.</source>
        <translation>每個詞是一個因子：「free」算兩次，而「tomorrow」未出現在任何訊息中，因此略過。試試看：把訊息改成「Free lunch after the lecture」，即使有「free」，它仍會進入 inbox。</translation>
    </message>
    <message>
        <source>Play tennis (Mitchell)</source>
        <translation>打網球（Mitchell）</translation>
    </message>
    <message>
        <source>The classic: four categories, plain counts and no smoothing.</source>
        <translation>經典範例：四個類別型屬性，直接計數，不做平滑化。</translation>
    </message>
    <message>
        <source>Mitchell, Machine Learning.</source>
        <translation>Mitchell，《Machine Learning》。</translation>
    </message>
    <message>
        <source>From Mitchell, Machine Learning. The book’s scores are 0.0053 for Yes and 0.0206 for No, rounded from 1/189 and 18/875. Yes is the commoner class, but this day’s weather outweighs the prior.</source>
        <translation>出自 Mitchell 的《Machine Learning》。書中 Yes 的得分為 0.0053，No 為 0.0206，由 1/189 與 18/875 四捨五入而來。Yes 較常見，但這一天的天氣壓過了事前機率。</translation>
    </message>
    <message>
        <source>Buys a computer (Han and Kamber)</source>
        <translation>買電腦（Han 與 Kamber）</translation>
    </message>
    <message>
        <source>Attributes that pull in different directions.</source>
        <translation>各屬性往不同方向拉扯。</translation>
    </message>
    <message>
        <source>Han and Kamber, Data Mining.</source>
        <translation>Han 與 Kamber，《Data Mining》。</translation>
    </message>
    <message>
        <source>From Han and Kamber, Data Mining. The book’s scores are 0.028 for yes and 0.007 for no, rounded from 16/567 and 6/875. Youth speaks against buying, and being a student speaks for it more strongly.</source>
        <translation>出自 Han 與 Kamber 的《Data Mining》。書中 yes 的得分為 0.028，no 為 0.007，由 16/567 與 6/875 四捨五入而來。年輕不利於購買，而學生身分更有力地支持購買。</translation>
    </message>
    <message>
        <source>Stolen cars (Meisner)</source>
        <translation>失竊的汽車（Meisner）</translation>
    </message>
    <message>
        <source>The m-estimate pulls small counts towards an even share.</source>
        <translation>m 估計把小的次數拉向平均分配。</translation>
    </message>
    <message>
        <source>Meisner, “Naive Bayes Classifier example”.</source>
        <translation>Meisner，〈Naive Bayes Classifier example〉。</translation>
    </message>
    <message>
        <source>From Meisner, “Naive Bayes Classifier example”, with the m-estimate and m = 3. The source prints 0.037 for Yes and 0.069 for No, because it cuts each factor short before multiplying. The whole factors give 0.0385 and 0.0692.</source>
        <translation>出自 Meisner 的〈Naive Bayes Classifier example〉，採用 m 估計，m = 3。原文 Yes 為 0.037、No 為 0.069，因為相乘前先截短了每個因子。完整的因子得到 0.0385 與 0.0692。</translation>
    </message>
    <message>
        <source>Examples 4.1 and 4.2 (Li Hang)</source>
        <translation>例 4.1 與例 4.2（李航）</translation>
    </message>
    <message>
        <source>One case by plain counts, then with Laplace smoothing.</source>
        <translation>同一案例，先直接計數，再用拉普拉斯平滑。</translation>
    </message>
    <message>
        <source>Li Hang, Statistical Learning Methods (李航《统计学习方法》).</source>
        <translation>李航，《統計學習方法》。</translation>
    </message>
    <message>
        <source>From Li Hang, Statistical Learning Methods. As in example 4.1, class 1 scores 1/45 and class −1 scores 1/15. Try this: under Zero counts, choose Laplace smoothing and smooth the priors too, for the 5/153 and 28/459 of example 4.2.</source>
        <translation>出自李航的《統計學習方法》。如例 4.1，類別 1 的得分為 1/45，類別 −1 為 1/15。試試看：在「零機率處理」中選擇拉普拉斯平滑，並一併平滑事前機率，即得例 4.2 的 5/153 與 28/459。</translation>
    </message>
    <message>
        <source>Weather in numbers (Witten and Frank)</source>
        <translation>數值化的天氣（Witten 與 Frank）</translation>
    </message>
    <message>
        <source>Bell curves for numbers, beside counts for categories.</source>
        <translation>數值用常態曲線，類別型屬性用計數。</translation>
    </message>
    <message>
        <source>Witten and Frank, Data Mining.</source>
        <translation>Witten 與 Frank，《Data Mining》。</translation>
    </message>
    <message>
        <source>From Witten and Frank, Data Mining. The book’s score for yes is 0.000036, as here. One printing has 0.000108 for no, because it takes 0.0221 for the density at temperature 66. That density is 0.0279, and the score is 0.000136.</source>
        <translation>出自 Witten 與 Frank 的《Data Mining》。書中 yes 的得分為 0.000036，與此處相同。某一版本的 no 為 0.000108，因為它把 temperature 為 66 時的密度取為 0.0221。該密度應為 0.0279，得分應為 0.000136。</translation>
    </message>
    <message>
        <source>Height, weight and feet (Wikipedia)</source>
        <translation>身高、體重與腳長（維基百科）</translation>
    </message>
    <message>
        <source>Numbers only, and a density that is greater than 1.</source>
        <translation>只有數值，而且有一個密度大於 1。</translation>
    </message>
    <message>
        <source>Wikipedia, “Naive Bayes classifier”.</source>
        <translation>維基百科，〈Naive Bayes classifier〉。</translation>
    </message>
    <message>
        <source>From Wikipedia, “Naive Bayes classifier”. The article’s scores are 5.3778 × 10⁻⁴ for female and 6.1984 × 10⁻⁹ for male. It rounds on the way; without that they are 5.3779 × 10⁻⁴ and 6.1971 × 10⁻⁹. The density of height 6 for male is above 1, as a density may be.</source>
        <translation>出自維基百科的〈Naive Bayes classifier〉。文中 female 的得分為 5.3778 × 10⁻⁴，male 為 6.1984 × 10⁻⁹。文中途中做了四捨五入，否則應為 5.3779 × 10⁻⁴ 與 6.1971 × 10⁻⁹。male 在 height 為 6 時的密度大於 1，密度本來就可以大於 1。</translation>
    </message>
    <message>
        <source>Loan default (Tan, Steinbach and Kumar)</source>
        <translation>貸款違約（Tan、Steinbach 與 Kumar）</translation>
    </message>
    <message>
        <source>A bell curve, and a zero that settles the matter.</source>
        <translation>一條常態曲線，加上一個決定勝負的零。</translation>
    </message>
    <message>
        <source>Tan, Steinbach and Kumar, Introduction to Data Mining.</source>
        <translation>Tan、Steinbach 與 Kumar，《Introduction to Data Mining》。</translation>
    </message>
    <message>
        <source>From Tan, Steinbach and Kumar, Introduction to Data Mining. The book prints 0.0024 for No and 0 for Yes, from rounded factors and without the prior. With the prior of 7/10, No scores 0.00164. Yes scores 0 because no defaulter in the table is married.</source>
        <translation>出自 Tan、Steinbach 與 Kumar 的《Introduction to Data Mining》。書中 No 為 0.0024、Yes 為 0，用的是四捨五入後的因子，且未乘事前機率。乘上事前機率 7/10 後，No 的得分為 0.00164。表中沒有已婚的違約者，所以 Yes 的得分為 0。</translation>
    </message>
    <message>
        <source>Watermelons (Zhou Zhihua)</source>
        <translation>西瓜（周志華）</translation>
    </message>
    <message>
        <source>Six categories and two numbers, in a Chinese table.</source>
        <translation>中文表格，有六個類別型屬性與兩個數值屬性。</translation>
    </message>
    <message>
        <source>Zhou Zhihua, Machine Learning (周志华《机器学习》), watermelon data set 3.0.</source>
        <translation>周志華，《機器學習》，西瓜資料集 3.0。</translation>
    </message>
    <message>
        <source>From Zhou Zhihua, Machine Learning: is the first melon a good one? The book’s scores are 0.052 for 是 (yes) and 6.80 × 10⁻⁵ for 否 (no); unrounded factors give 6.86 × 10⁻⁵. Some printings have 0.038 instead of 0.052, from two miscounts.</source>
        <translation>出自周志華的《機器學習》：第一顆是好瓜嗎？書中「是」的得分為 0.052，「否」為 6.80 × 10⁻⁵；因子不四捨五入則為 6.86 × 10⁻⁵。有些印次因兩處計數錯誤，把 0.052 印成 0.038。</translation>
    </message>
    <message>
        <source>About China? (Manning and others)</source>
        <translation>與中國有關嗎？（Manning 等）</translation>
    </message>
    <message>
        <source>Word counts and word presence disagree on one text.</source>
        <translation>對同一段文字，詞頻與詞的有無給出不同答案。</translation>
    </message>
    <message>
        <source>Manning, Raghavan and Schütze, Introduction to Information Retrieval.</source>
        <translation>Manning、Raghavan 與 Schütze，《Introduction to Information Retrieval》。</translation>
    </message>
    <message>
        <source>From Manning, Raghavan and Schütze, Introduction to Information Retrieval. By word counts yes wins, with scores that the book rounds to 0.0003 and 0.0001. Try this: choose word presence in Lesson › Estimates. “Chinese” now counts only once, and no wins by 0.022 to 0.005.</source>
        <translation>出自 Manning、Raghavan 與 Schütze 的《Introduction to Information Retrieval》。依詞頻計算時 yes 勝出，書中得分四捨五入為 0.0003 與 0.0001。試試看：在「教材 › 估計方式」中改用詞的有無。「Chinese」只算一次，no 便以 0.022 對 0.005 勝出。</translation>
    </message>
    <message>
        <source>A zero wipes out the evidence</source>
        <translation>一個零抹去所有證據</translation>
    </message>
    <message>
        <source>One value that a class never had outvotes all the rest.</source>
        <translation>某類別從未有過的一個值，壓倒其餘一切。</translation>
    </message>
    <message>
        <source>Long, soft and sweet all say banana. But no banana in the table is green, and that one zero makes its whole score 0. Try this: choose Laplace smoothing under Zero counts, and banana wins with 75%.</source>
        <translation>long、soft、sweet 都指向 banana。但表中沒有 green 的 banana，這一個零就讓它的得分變成 0。試試看：在「零機率處理」中選擇拉普拉斯平滑，banana 便以 75% 勝出。</translation>
    </message>
    <message>
        <source>An irrelevant attribute</source>
        <translation>無關的屬性</translation>
    </message>
    <message>
        <source>It gives every class much the same factor, so it changes little.</source>
        <translation>它給各類別的因子差不多，所以影響很小。</translation>
    </message>
    <message>
        <source>Your socks do not delay the bus, so they give both classes much the same factor. Try this: switch the Socks column off. The probability of late only moves from 85.2% to 82.8%.</source>
        <translation>襪子不會讓公車誤點，所以它給兩個類別的因子差不多。試試看：停用 Socks 欄。late 的機率只從 85.2% 變成 82.8%。</translation>
    </message>
    <message>
        <source>One noisy row</source>
        <translation>一筆雜訊</translation>
    </message>
    <message>
        <source>A wrong label shifts each count by one at most.</source>
        <translation>一個錯誤標記最多讓每個次數差 1。</translation>
    </message>
    <message>
        <source>A row is only one count among many, even when it matches the case exactly. Try this: mislabel row 1 by changing its Bus to on time. The probability of late slips from 82.8% to 77.0%, and the prediction stands.</source>
        <translation>一筆只是眾多計數中的一筆，即使它與案例完全相同。試試看：把第 1 列的 Bus 故意改成 on time。late 的機率從 82.8% 降到 77.0%，預測不變。</translation>
    </message>
    <message>
        <source>Unknown cells</source>
        <translation>未知的儲存格</translation>
    </message>
    <message>
        <source>A gap is left out of one count, and its row still serves.</source>
        <translation>缺值只從一項計數中略過，該筆資料仍然有用。</translation>
    </message>
    <message>
        <source>An unknown cell is left out of its own column’s counts, and the rest of its row is used. Try this: delete the Weather of row 1. The likelihood of rain for late goes from 3/4 to 2/3, while the priors and the factors for Time stay as they are.</source>
        <translation>未知的儲存格只從它那一欄的計數中略過，該筆資料其餘的值照常使用。試試看：刪除第 1 列的 Weather。late 之下 rain 的概似度從 3/4 變成 2/3，而事前機率與 Time 的因子不變。</translation>
    </message>
    <message>
        <source>A duplicated attribute</source>
        <translation>重複的屬性</translation>
    </message>
    <message>
        <source>The same evidence, counted twice, makes it overconfident.</source>
        <translation>同一項證據算兩次，使它過度自信。</translation>
    </message>
    <message>
        <source>The road is wet exactly when it rains, so Road says nothing new, yet naive Bayes counts it as fresh evidence. Try this: switch the Road column off. The probability of late falls from an overconfident 92.01% to 82.8%.</source>
        <translation>路面濕恰好就是下雨的時候，所以 Road 沒有帶來新資訊，單純貝氏卻把它當成新證據。試試看：停用 Road 欄。late 的機率從過度自信的 92.01% 降到 82.8%。</translation>
    </message>
    <message>
        <source>Two switches</source>
        <translation>兩個開關</translation>
    </message>
    <message>
        <source>Exclusive or defeats it: neither switch says anything alone.</source>
        <translation>互斥或難倒了它：單看任何一個開關都沒有資訊。</translation>
    </message>
    <message>
        <source>A rare disease</source>
        <translation>罕見疾病</translation>
    </message>
    <message>
        <source>A good test, a positive result, and still the prior decides.</source>
        <translation>檢驗很準，結果是陽性，卻仍由事前機率決定。</translation>
    </message>
    <message>
        <source>The test was right for 9 in 10 of the ill and 9 in 10 of the healthy. But only 1 person in 100 is ill, so the priors are set by hand, and a positive result means ill with only 8.33%. Try this: set both priors to 0.5 in Lesson › Estimates, and it becomes 90%.</source>
        <translation>這項檢驗對病人與健康的人都是十次對九次。但 100 人中只有 1 人生病，所以事前機率是手動設定的，陽性結果只代表 8.33% 的機率是 ill。試試看：在「教材 › 估計方式」中把兩個事前機率都設為 0.5，它就變成 90%。</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>從這裡開始</translation>
    </message>
    <message>
        <source>From the textbooks</source>
        <translation>教科書範例</translation>
    </message>
    <message>
        <source>How the method behaves</source>
        <translation>方法的特性</translation>
    </message>
    <message>
        <source>The words that the case lacks share one factor: the product of their likelihoods of being absent.</source>
        <translation>案例中沒有的詞合成一個因子：它們各自不出現的概似度之乘積。</translation>
    </message>
    <message>
        <source>In full, %1 is “%2”.</source>
        <translation>%1 的全文是「%2」。</translation>
    </message>
    <message>
        <source>Bell curves of %1</source>
        <translation>%1 的常態曲線</translation>
    </message>
    <message>
        <source>There is no number to work out here.</source>
        <translation>這裡沒有要計算的數。</translation>
    </message>
    <message>
        <source>Keep the zeros</source>
        <translation>保留零</translation>
    </message>
    <message>
        <source>The counts are used as they are, so one zero rules a class out.</source>
        <translation>次數照原樣使用，所以一個零就會排除一個類別。</translation>
    </message>
    <message>
        <source>Replace a zero by ε = %1</source>
        <translation>以 ε = %1 代替零</translation>
    </message>
    <message>
        <source>ε stands in for each zero, and the other estimates stay as they are.</source>
        <translation>每個零都以 ε 代替，其他估計值不變。</translation>
    </message>
    <message>
        <source>m-estimate, m = %1</source>
        <translation>m 估計，m = %1</translation>
    </message>
    <message>
        <source>Numbers by bell curves</source>
        <translation>數值用常態曲線</translation>
    </message>
    <message>
        <source>Every number column gets a normal density for each class.</source>
        <translation>每個數值欄都為各類別配一個常態密度。</translation>
    </message>
    <message>
        <source>Numbers by ranges</source>
        <translation>數值用區間</translation>
    </message>
    <message>
        <source>The columns that are cut are counted range by range.</source>
        <translation>已切分的欄按區間計數。</translation>
    </message>
    <message>
        <source>Numbers by three ranges</source>
        <translation>數值分三個區間</translation>
    </message>
    <message>
        <source>Every number column is cut into three ranges of equal width.</source>
        <translation>每個數值欄都切成三個等寬的區間。</translation>
    </message>
    <message>
        <source>Word counts</source>
        <translation>詞頻</translation>
    </message>
    <message>
        <source>A word is a factor each time that it occurs (multinomial).</source>
        <translation>一個詞每出現一次就是一個因子（多項式模型）。</translation>
    </message>
    <message>
        <source>Word presence</source>
        <translation>詞的有無</translation>
    </message>
    <message>
        <source>Every word of the vocabulary is a factor, present or absent (Bernoulli).</source>
        <translation>詞彙表的每個詞，不論有無，都是一個因子（白努利模型）。</translation>
    </message>
    <message>
        <source>%1, with counted priors</source>
        <translation>%1，事前機率由計數得出</translation>
    </message>
    <message>
        <source>Change the estimates</source>
        <translation>變更估計方式</translation>
    </message>
    <message>
        <source>Prior of %1</source>
        <translation>%1 的事前機率</translation>
    </message>
    <message>
        <source>ε for a zero</source>
        <translation>代替零的 ε</translation>
    </message>
    <message>
        <source>Imaginary rows m</source>
        <translation>假想筆數 m</translation>
    </message>
    <message>
        <source>Leave %1 unknown</source>
        <translation>讓 %1 保持未知</translation>
    </message>
    <message>
        <source>Add “%1” to %2</source>
        <translation>在 %2 中加入「%1」</translation>
    </message>
    <message>
        <source>Remove “%1” from %2</source>
        <translation>從 %2 中移除「%1」</translation>
    </message>
    <message>
        <source>%1 instead of %2</source>
        <extracomment>%1 is such as &quot;Sore = mild&quot;, and %2 the value that the case has now</extracomment>
        <translation>%1（原為 %2）</translation>
    </message>
    <message>
        <source>%1 (beyond any row)</source>
        <translation>%1（超出所有資料）</translation>
    </message>
    <message>
        <source>There is no decision to change yet.</source>
        <translation>目前還沒有可改變的決策。</translation>
    </message>
    <message>
        <source>No single change to the case gives a prediction.</source>
        <translation>案例的任何單一變更都無法得出預測。</translation>
    </message>
    <message>
        <source>Any one of these changes gives a prediction.</source>
        <translation>以下任一變更都能得出預測。</translation>
    </message>
    <message>
        <source>No single change to the case breaks the tie.</source>
        <translation>案例的任何單一變更都無法打破平手。</translation>
    </message>
    <message>
        <source>Any one of these changes alters the tie.</source>
        <translation>以下任一變更都會改變平手的局面。</translation>
    </message>
    <message>
        <source>No single change to the case takes the decision away from %1.</source>
        <translation>案例的任何單一變更都無法讓 %1 落敗。</translation>
    </message>
    <message>
        <source>Any one of these changes takes the decision away from %1.</source>
        <translation>以下任一變更都會讓 %1 不再勝出。</translation>
    </message>
    <message>
        <source>They are %1 of the %2 that do.</source>
        <translation>這樣的變更共有 %2 個，此處顯示 %1 個。</translation>
    </message>
    <message>
        <source>That is upside down. The first class goes on top.</source>
        <translation>分子分母顛倒了。第一個類別要放在上面。</translation>
    </message>
    <message>
        <source>That is a share of the total. Divide one class by the other.</source>
        <translation>這是占總和的比例。請用一個類別除以另一個。</translation>
    </message>
    <message>
        <source>Multiply the prior odds by every likelihood ratio.</source>
        <translation>把事前勝算乘上每一個概似比。</translation>
    </message>
    <message>
        <source>Weka adds 1 to every count, those of the priors too.</source>
        <translation>Weka 把每個次數都加 1，事前機率的次數也一樣。</translation>
    </message>
    <message>
        <source>Weka rounds numbers to a step of its own before it fits a bell curve, so its figures differ.</source>
        <translation>Weka 在配適常態曲線之前，會先依自訂的間距將數值取整，所以數字不同。</translation>
    </message>
    <message>
        <source>Weka gives a share to a class that has no rows.</source>
        <translation>Weka 也會分一份給沒有資料的類別。</translation>
    </message>
    <message>
        <source>Weka has no model that mixes word counts with other attributes.</source>
        <translation>Weka 沒有把詞頻與其他屬性混用的模型。</translation>
    </message>
    <message>
        <source>scikit-learn has a model for each kind of column, and none that mixes them as this table does.</source>
        <translation>scikit-learn 對每種欄各有一個模型，但沒有像此表格這樣混用的模型。</translation>
    </message>
    <message>
        <source>scikit-learn does not accept unknown values.</source>
        <translation>scikit-learn 不接受未知值。</translation>
    </message>
    <message>
        <source>R’s e1071</source>
        <translation>R 的 e1071</translation>
    </message>
    <message>
        <source>e1071 puts 0.001 in place of a zero, divides a variance by n − 1, and takes each word as present or absent.</source>
        <translation>e1071 以 0.001 代替零，變異數除以 n − 1，每個詞只看有無。</translation>
    </message>
    <message>
        <source>e1071 has no estimate for a class whose values are all unknown, or whose numbers do not vary.</source>
        <translation>某類別的值全為未知，或數值毫無變化時，e1071 沒有估計值。</translation>
    </message>
    <message>
        <source>e1071 also puts 0.001 in place of a density as small as this case’s.</source>
        <translation>像此案例這麼小的密度，e1071 也會以 0.001 代替。</translation>
    </message>
    <message>
        <source>a tie</source>
        <translation>平手</translation>
    </message>
    <message>
        <source>%1 weaker ones</source>
        <extracomment>%1 is a number, 2 or more</extracomment>
        <translation>其餘 %1 項較弱的</translation>
    </message>
    <message>
        <source>Sum: the log odds</source>
        <translation>總和：對數勝算</translation>
    </message>
    <message>
        <source>%1 gives %2 a zero, which nothing can outweigh, so %3 wins.</source>
        <translation>%1 給了 %2 一個零，任何證據都無法挽回，所以 %3 勝出。</translation>
    </message>
    <message>
        <source>The weights add up to %1, so the odds are %2 to 1 for %3 against %4.</source>
        <translation>權重總和為 %1，所以 %3 對 %4 的勝算是 %2 比 1。</translation>
    </message>
    <message>
        <source>The hardest push that way comes from %1.</source>
        <translation>往這個方向推得最用力的是 %1。</translation>
    </message>
    <message>
        <source>The hardest push that way comes from the prior.</source>
        <translation>往這個方向推得最用力的是事前機率。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <extracomment>A word of a message</extracomment>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>There is nothing to weigh yet. Fill in the table on the Naive Bayes page.</source>
        <translation>目前還沒有可衡量的內容。請先在「單純貝氏」頁填寫表格。</translation>
    </message>
    <message>
        <source>%1 is the only class, so there is nothing to weigh it against.</source>
        <translation>%1 是唯一的類別，沒有可比較的對象。</translation>
    </message>
    <message>
        <source>A zero rules out every class, so the weights have no sum and there is no prediction. Try another rule for zeros.</source>
        <translation>每個類別都被零排除，所以權重沒有總和，也沒有預測。請改用別的零機率處理方式。</translation>
    </message>
    <message>
        <source>The weights cancel out, so %1 and %2 are tied.</source>
        <translation>權重互相抵消，所以 %1 與 %2 平手。</translation>
    </message>
    <message>
        <source>Capitals and punctuation make no difference.</source>
        <translation>大小寫與標點符號沒有影響。</translation>
    </message>
    <message>
        <source>With mean μ and deviation σ, the density at v is:</source>
        <translation>平均數為 μ、標準差為 σ 時，v 處的密度為：</translation>
    </message>
    <message>
        <source>Write the natural logarithm of each factor, and add them up.</source>
        <translation>寫出每個因子的自然對數，再全部相加。</translation>
    </message>
    <message>
        <source>Weight of evidence</source>
        <translation>證據權重</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>比值</translation>
    </message>
    <message>
        <source>%1: favours neither class</source>
        <translation>%1：不偏向任何類別</translation>
    </message>
    <message>
        <source>%1: %2, towards %3</source>
        <extracomment>%1 is a piece of evidence, %2 its weight and %3 a class</extracomment>
        <translation>%1：%2，偏向 %3</translation>
    </message>
    <message>
        <source>Back to the Results</source>
        <translation>回到結果</translation>
    </message>
    <message>
        <source>This copy has been changed, and is no longer the working that was tested. The open lesson is as it was.</source>
        <translation>這份副本已被修改，不再是受測時的計算過程。開啟中的教材維持原樣。</translation>
    </message>
    <message>
        <source>Leave-one-out</source>
        <translation>留一法</translation>
    </message>
    <message>
        <source>Stratified folds</source>
        <translation>分層交叉驗證</translation>
    </message>
    <message>
        <source>A test file</source>
        <translation>測試檔案</translation>
    </message>
    <message>
        <source>Test by</source>
        <translation>測試方式</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>折數</translation>
    </message>
    <message>
        <source>Test file</source>
        <translation>測試檔案</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>編碼</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>evaluation</source>
        <comment>ends a file’s name</comment>
        <translation>評估</translation>
    </message>
    <message>
        <source>beside always naming the commonest class</source>
        <translation>與一律猜最常見的類別相比</translation>
    </message>
    <message>
        <source>Swap the Classes</source>
        <translation>對調類別</translation>
    </message>
    <message>
        <source>Rows in this cell</source>
        <translation>此格中的資料</translation>
    </message>
    <message>
        <source>actual class down, prediction across</source>
        <translation>縱向為實際類別，橫向為預測</translation>
    </message>
    <message>
        <source>click one to practise its working</source>
        <translation>點選一列以練習其計算過程</translation>
    </message>
    <message>
        <source>click one for its working</source>
        <translation>點選一列以查看計算過程</translation>
    </message>
    <message>
        <source>This is a total. Choose a cell inside the matrix.</source>
        <translation>這是合計。請選矩陣內部的格子。</translation>
    </message>
    <message>
        <source>E&amp;xamples…</source>
        <translation>範例(&amp;X)…</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>範例</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>an example</comment>
        <translation>開啟</translation>
    </message>
    <message>
        <source>The table is made up for this lesson.</source>
        <translation>此表格是為這份教材虛構的。</translation>
    </message>
    <message>
        <source>What If</source>
        <translation>假設分析</translation>
    </message>
    <message>
        <source>what-if</source>
        <comment>ends a file’s name</comment>
        <translation>假設分析</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>計算過程</translation>
    </message>
    <message>
        <source>Score Chart</source>
        <translation>得分圖</translation>
    </message>
    <message>
        <source>Posterior Chart</source>
        <translation>事後機率圖</translation>
    </message>
    <message>
        <source>Bell Curves</source>
        <translation>常態曲線</translation>
    </message>
    <message>
        <source>curves</source>
        <comment>ends a file’s name</comment>
        <translation>曲線</translation>
    </message>
    <message>
        <source>No column has bell curves.</source>
        <translation>沒有任何一欄使用常態曲線。</translation>
    </message>
    <message>
        <source>%1 as %2…</source>
        <extracomment>%1 is what is exported, such as &quot;Working&quot;, and %2 a format, such as PDF</extracomment>
        <translation>%1（%2）…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>列印(&amp;P)…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>匯出</translation>
    </message>
    <message>
        <source>“%1” was written.</source>
        <translation>已寫入「%1」。</translation>
    </message>
    <message>
        <source>The pages were sent to the printer.</source>
        <translation>已送至印表機。</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>測試中…</translation>
    </message>
    <message>
        <source>The test was cancelled.</source>
        <translation>測試已取消。</translation>
    </message>
    <message>
        <source>Choose a test file: a table with the same column names, the class among them.</source>
        <translation>請選擇測試檔案：欄名相同、且包含類別欄的表格。</translation>
    </message>
    <message>
        <source>Test Again</source>
        <translation>重新測試</translation>
    </message>
    <message>
        <source>the natural logarithm of each ratio</source>
        <translation>各比值的自然對數</translation>
    </message>
    <message>
        <source>in use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>working it out…</source>
        <translation>計算中…</translation>
    </message>
    <message>
        <source>click a row to try it</source>
        <translation>點選一列即可試用</translation>
    </message>
    <message>
        <source>What would change the answer</source>
        <translation>什麼會改變答案</translation>
    </message>
    <message>
        <source>Under other rules</source>
        <translation>改用其他規則</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>決策</translation>
    </message>
    <message>
        <source>The tool itself would not give these figures for this lesson. Point at its row to see why.</source>
        <translation>對這份教材，該工具本身不會給出這些數字。將游標移到它那一列可查看原因。</translation>
    </message>
    <message>
        <source>Priors and smoothing</source>
        <translation>事前機率與平滑化</translation>
    </message>
    <message>
        <source>Count the priors again</source>
        <translation>重新由計數求事前機率</translation>
    </message>
    <message>
        <source>The class whose prior is set</source>
        <translation>要設定事前機率的類別</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>評估</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>權重</translation>
    </message>
    <message>
        <source>A weight is the natural logarithm of the factor for %1 over the factor for %2.</source>
        <translation>權重是 %1 的因子除以 %2 的因子所得比值的自然對數。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>變更</translation>
    </message>
    <message>
        <source>These are the posteriors of the same case. The rules in use are marked.</source>
        <translation>這些是同一案例的事後機率。使用中的規則已標出。</translation>
    </message>
    <message>
        <source>Nothing is known about the case.</source>
        <translation>案例的所有屬性都未知。</translation>
    </message>
    <message>
        <source>The case is %1.</source>
        <translation>案例為 %1。</translation>
    </message>
    <message>
        <source>--parent adds an arc to a table’s network, but this network has tables of its own.</source>
        <translation>--parent 是在表格的網路上加邊，但這個網路有自己的機率表。</translation>
    </message>
    <message>
        <source>An arc between two attributes of a table. Repeatable.</source>
        <translation>表格中兩個屬性之間的一條邊。可重複使用。</translation>
    </message>
    <message>
        <source>A variable to sum out before the others, in order. Repeatable.</source>
        <translation>要優先加總消去的變數，依序給出。可重複使用。</translation>
    </message>
    <message>
        <source>This is a network, with no table. Use bayesboard infer.</source>
        <translation>這是一個網路，沒有表格。請用 bayesboard infer。</translation>
    </message>
    <message>
        <source>“%1” cannot be asked about. Only the class, categories and ranges that have values can.</source>
        <translation>無法詢問「%1」。只能詢問類別，以及有值的類別型欄與區間。</translation>
    </message>
    <message>
        <source>Name a variable with --ask: %1.</source>
        <translation>請用 --ask 指定變數：%1。</translation>
    </message>
    <message>
        <source>Answers a question in a Bayesian network, with the working.</source>
        <translation>回答貝氏網路中的一個問題，並附計算過程。</translation>
    </message>
    <message>
        <source>A value of the new case, or of the evidence. Repeatable.</source>
        <translation>新案例或證據的一個值。可重複使用。</translation>
    </message>
    <message>
        <source>SOURCE is a table, a lesson, a network or example:flu.</source>
        <translation>SOURCE 是表格、教材、網路或 example:flu。</translation>
    </message>
    <message>
        <source>Name an event with --event COL=VALUE.</source>
        <translation>請用 --event COL=VALUE 指定事件。</translation>
    </message>
    <message>
        <source>A condition of the event A. Those of --given make B. Repeatable.</source>
        <translation>事件 A 的一個條件。--given 的條件構成 B。可重複使用。</translation>
    </message>
    <message>
        <source>A link of the chain rule, in order. Repeatable.</source>
        <translation>連鎖法則的一環，依序給出。可重複使用。</translation>
    </message>
    <message>
        <source>Counts P(A | B) in a table, with the working.</source>
        <translation>由表格數出 P(A | B)，並附計算過程。</translation>
    </message>
    <message>
        <source>The light is lit when the two switches differ. Neither says anything alone, and naive Bayes only looks at one at a time, so every case is a tie. Try this: switch on the Positions column, which looks at both together, and lit wins with 100%. Or go to the Network page, and draw an arc from Upstairs to Downstairs.</source>
        <translation>兩個開關位置不同時燈才會亮。單看任何一個都沒有資訊，而單純貝氏一次只看一個，所以每個案例都是平手。試試看：啟用同時看兩者的 Positions 欄，lit 便以 100% 勝出。或到「網路」頁，從 Upstairs 畫一條邊到 Downstairs。</translation>
    </message>
    <message>
        <source>The burglar alarm (Pearl)</source>
        <translation>防盜警報（Pearl）</translation>
    </message>
    <message>
        <source>Two calls, one alarm, and a burglary that is still unlikely.</source>
        <translation>兩通電話、一個警報，遭竊的可能性仍然不大。</translation>
    </message>
    <message>
        <source>Pearl, Probabilistic Reasoning in Intelligent Systems; Russell and Norvig, Artificial Intelligence: A Modern Approach.</source>
        <translation>Pearl《Probabilistic Reasoning in Intelligent Systems》；Russell 與 Norvig《Artificial Intelligence: A Modern Approach》。</translation>
    </message>
    <message>
        <source>From Pearl, and Russell and Norvig. Both neighbours call, and a burglary has the book’s 28.4%. Try this: observe an earthquake too. It explains the alarm, and the burglary falls to 0.33%.</source>
        <translation>取自 Pearl 以及 Russell 與 Norvig。兩位鄰居都來電時，遭竊（Burglary）的機率是書上的 28.4%。試試看：再觀測到地震（Earthquake）。地震解釋了警報，遭竊的機率便降到 0.33%。</translation>
    </message>
    <message>
        <source>The wet grass (Russell and Norvig)</source>
        <translation>濕草地（Russell 與 Norvig）</translation>
    </message>
    <message>
        <source>Explaining away: one cause makes the other less likely.</source>
        <translation>解釋消除：一個原因成立，另一個就變得較不可能。</translation>
    </message>
    <message>
        <source>Russell and Norvig, Artificial Intelligence: A Modern Approach.</source>
        <translation>Russell 與 Norvig《Artificial Intelligence: A Modern Approach》。</translation>
    </message>
    <message>
        <source>From Russell and Norvig. The grass is wet, so rain has 70.8%. Try this: observe that the sprinkler was on. It explains the wet grass away, and rain falls to 32.0%.</source>
        <translation>取自 Russell 與 Norvig。草地是濕的，所以下雨（Rain）的機率是 70.8%。試試看：觀測到灑水器（Sprinkler）開過。它解釋了濕草地，下雨的機率便降到 32.0%。</translation>
    </message>
    <message>
        <source>A visit to Asia (Lauritzen and Spiegelhalter)</source>
        <translation>亞洲之行（Lauritzen 與 Spiegelhalter）</translation>
    </message>
    <message>
        <source>Eight variables, with some to drop and an order to choose.</source>
        <translation>八個變數，有的可以略去，消去順序可以自選。</translation>
    </message>
    <message>
        <source>Lauritzen and Spiegelhalter, “Local computations with probabilities on graphical structures” (1988).</source>
        <translation>Lauritzen 與 Spiegelhalter，〈Local computations with probabilities on graphical structures〉（1988）。</translation>
    </message>
    <message>
        <source>From Lauritzen and Spiegelhalter. A patient back from Asia is short of breath, and tuberculosis has 8.78%. Try this: observe a positive X-ray, and it rises to 39.2%.</source>
        <translation>取自 Lauritzen 與 Spiegelhalter。一位從亞洲回來的病人呼吸困難，結核病（Tuberculosis）的機率是 8.78%。試試看：觀測到 X-ray 為 true，機率便升到 39.2%。</translation>
    </message>
    <message>
        <source>Bayesian networks</source>
        <translation>貝氏網路</translation>
    </message>
    <message>
        <source>“variable” or “probability”</source>
        <translation>「variable」或「probability」</translation>
    </message>
    <message>
        <source>a row of probabilities or “}”</source>
        <translation>一列機率或「}」</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>一個數字</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>一個名稱</translation>
    </message>
    <message>
        <source>The file ends where %1 should come.</source>
        <translation>檔案在應該出現%1的地方結束了。</translation>
    </message>
    <message>
        <source>“%1” stands where %2 should come.</source>
        <translation>應該出現%2的地方卻是「%1」。</translation>
    </message>
    <message>
        <source>This comment is never closed.</source>
        <translation>這段註解沒有結束。</translation>
    </message>
    <message>
        <source>A quote is not closed on its line.</source>
        <translation>引號沒有在同一行內結束。</translation>
    </message>
    <message>
        <source>The network has no variables to write.</source>
        <translation>網路沒有可寫入的變數。</translation>
    </message>
    <message>
        <source>Only the network was written. A .bayes file also keeps the table, the evidence and the note.</source>
        <translation>只寫入了網路。.bayes 檔案還會保留表格、證據與備註。</translation>
    </message>
    <message>
        <source>%1 needs %2 numbers, and has %3.</source>
        <translation>%1 需要 %2 個數字，卻有 %3 個。</translation>
    </message>
    <message>
        <source>There is a variable “%1” already.</source>
        <translation>已經有名為「%1」的變數。</translation>
    </message>
    <message>
        <source>“%1” is not a probability.</source>
        <translation>「%1」不是機率。</translation>
    </message>
    <message>
        <source>The file declares no variable.</source>
        <translation>檔案沒有宣告任何變數。</translation>
    </message>
    <message>
        <source>“%1” has no table of probabilities.</source>
        <translation>「%1」沒有機率表。</translation>
    </message>
    <message>
        <source>“%1” has a table already.</source>
        <translation>「%1」已經有機率表了。</translation>
    </message>
    <message>
        <source>“%1” is named twice as a parent.</source>
        <translation>「%1」被重複指定為父節點。</translation>
    </message>
    <message>
        <source>%1 is given twice.</source>
        <translation>%1 給了兩次。</translation>
    </message>
    <message>
        <source>The probabilities of %1 are missing.</source>
        <translation>缺少 %1 的機率。</translation>
    </message>
    <message numerus="yes">
        <source>A row of “%1” must name %Ln state(s), one for each parent.</source>
        <translation>
            <numerusform>「%1」的每一列必須指明 %Ln 個狀態，每個父節點一個。</numerusform>
        </translation>
    </message>
    <message>
        <source>A second network starts here. Put each in a file of its own.</source>
        <translation>這裡開始了第二個網路。請將每個網路各存成一個檔案。</translation>
    </message>
    <message>
        <source>This is not valid XML (%1).</source>
        <translation>這不是有效的 XML（%1）。</translation>
    </message>
    <message>
        <source>Decision and utility variables are no part of a Bayesian network.</source>
        <translation>決策變數與效用變數不屬於貝氏網路。</translation>
    </message>
    <message>
        <source>This is a network, with no table. Write it as .bif or .bayes.</source>
        <translation>這是一個網路，沒有表格。請寫成 .bif 或 .bayes。</translation>
    </message>
    <message>
        <source>A network’s file may have at most %L1 MB.</source>
        <translation>網路檔案最多只能有 %L1 MB。</translation>
    </message>
    <message>
        <source>sum</source>
        <translation>總和</translation>
    </message>
    <message>
        <source>Pairs are compared for at most %L1 attributes. Switch some columns off.</source>
        <translation>最多只能兩兩比較 %L1 個屬性。請停用一些欄。</translation>
    </message>
    <message>
        <source>The evidence has probability 0 in this network, so there is no posterior.</source>
        <translation>這組證據在此網路中的機率為 0，所以沒有事後機率。</translation>
    </message>
    <message>
        <source>These share the highest probability: %1.</source>
        <translation>機率同為最高的是：%1。</translation>
    </message>
    <message>
        <source>These are all the factors that have %1 in them. Multiply the entries that agree on every variable.</source>
        <translation>這些是所有含 %1 的因子。把各變數狀態一致的項相乘。</translation>
    </message>
    <message>
        <source>Multiply along the row.</source>
        <translation>把這一列的數相乘。</translation>
    </message>
    <message>
        <source>We do not know the state of %1, so we add up over all its states. The new factor no longer has it.</source>
        <translation>我們不知道 %1 的狀態，所以對它的所有狀態加總。新的因子就不再含有它。</translation>
    </message>
    <message>
        <source>Add along the row.</source>
        <translation>把這一列的數相加。</translation>
    </message>
    <message>
        <source>No variable but %1 is free now. The product of the factors that are left is the score of each of its states.</source>
        <translation>現在只剩 %1 是自由的。剩餘因子的乘積就是它各個狀態的得分。</translation>
    </message>
    <message>
        <source>These are the first %L1 of its %L2 rows.</source>
        <translation>這是全部 %L2 列中的前 %L1 列。</translation>
    </message>
    <message>
        <source>Divide the score by the sum of the scores.</source>
        <translation>把得分除以所有得分的總和。</translation>
    </message>
    <message>
        <source>The scores add up to P(e). Dividing by it makes them posteriors.</source>
        <translation>得分的總和是 P(e)。除以它就得到事後機率。</translation>
    </message>
    <message>
        <source>With nothing observed, the scores are the probabilities themselves.</source>
        <translation>沒有任何觀測時，得分本身就是機率。</translation>
    </message>
    <message>
        <source>The most probable state of %1 is %2.</source>
        <translation>%1 最可能的狀態是 %2。</translation>
    </message>
    <message>
        <source>The graph as a product</source>
        <translation>把圖寫成乘積</translation>
    </message>
    <message>
        <source>Drop what cannot matter</source>
        <translation>略去無關的變數</translation>
    </message>
    <message>
        <source>Put in the evidence</source>
        <translation>代入證據</translation>
    </message>
    <message>
        <source>The order of elimination</source>
        <translation>消去順序</translation>
    </message>
    <message>
        <source>Multiply the factors with %1</source>
        <translation>把含 %1 的因子相乘</translation>
    </message>
    <message>
        <source>Sum out %1</source>
        <translation>加總消去 %1</translation>
    </message>
    <message>
        <source>Multiply what is left</source>
        <translation>把剩下的因子相乘</translation>
    </message>
    <message>
        <source>The probabilities of %1 add up to %2, not to 1.</source>
        <translation>%1 的機率總和是 %2，而不是 1。</translation>
    </message>
    <message>
        <source>%1 given %2</source>
        <extracomment>A variable, then the states of its parents</extracomment>
        <translation>%1（給定 %2）</translation>
    </message>
    <message>
        <source>A network may have at most %L1 variables.</source>
        <translation>一個網路最多只能有 %L1 個變數。</translation>
    </message>
    <message>
        <source>A network’s tables may have at most %L1 entries in all. Use fewer parents or states.</source>
        <translation>一個網路的機率表合計最多只能有 %L1 項。請減少父節點或狀態。</translation>
    </message>
    <message>
        <source>The arc %1 → %2 would close a cycle: %3.</source>
        <translation>%1 → %2 這條邊會形成環：%3。</translation>
    </message>
    <message>
        <source>A variable needs a name.</source>
        <translation>變數需要名稱。</translation>
    </message>
    <message>
        <source>“%1” needs at least one state, and each state needs a name.</source>
        <translation>「%1」至少要有一個狀態，而且每個狀態都要有名稱。</translation>
    </message>
    <message>
        <source>“%1” has the state “%2” twice.</source>
        <translation>「%1」的狀態「%2」重複了。</translation>
    </message>
    <message>
        <source>“%1” has no state “%2”. Its states are: %3.</source>
        <translation>「%1」沒有「%2」這個狀態。它的狀態有：%3。</translation>
    </message>
    <message>
        <source>There is no variable “%1”.</source>
        <translation>沒有名為「%1」的變數。</translation>
    </message>
    <message>
        <source>There is no variable “%1”. The nearest name is “%2”.</source>
        <translation>沒有名為「%1」的變數。最接近的名稱是「%2」。</translation>
    </message>
    <message>
        <source>The calculation was cancelled. Any change starts it again.</source>
        <translation>計算已取消。任何變更都會重新開始計算。</translation>
    </message>
    <message>
        <source>Working out the exact fractions…</source>
        <translation>正在計算精確的分數…</translation>
    </message>
    <message>
        <source>The network</source>
        <translation>網路圖</translation>
    </message>
    <message>
        <source>Bayesian network</source>
        <translation>貝氏網路</translation>
    </message>
    <message>
        <source>The conditional tables</source>
        <translation>條件機率表</translation>
    </message>
    <message>
        <source>Only the first %1 of the %2 tables are shown, and no graph.</source>
        <translation>只顯示 %2 張表中的前 %1 張，且不顯示圖。</translation>
    </message>
    <message>
        <source>%1, child of %2</source>
        <translation>%1（%2 的子節點）</translation>
    </message>
    <message>
        <source>observed as %1</source>
        <translation>觀測為 %1</translation>
    </message>
    <message>
        <source>This question needs a table of %1 entries, and the limit is %2. Observe more variables, remove arcs or change the order.</source>
        <translation>這個問題需要一張 %1 項的表，而上限是 %2。請觀測更多變數、移除邊，或改變順序。</translation>
    </message>
    <message>
        <source>The largest table has %1 entries, and all together have %2.</source>
        <translation>最大的表有 %1 項，全部合計 %2 項。</translation>
    </message>
    <message>
        <source>The network has no variables yet. Double-click in the graph to add one.</source>
        <translation>網路還沒有變數。在圖中按兩下即可新增。</translation>
    </message>
    <message>
        <source>%1 is both asked about and observed, so its answer is certain.</source>
        <translation>%1 既被詢問又已被觀測，所以答案是確定的。</translation>
    </message>
    <message>
        <source>Change the evidence</source>
        <translation>變更證據</translation>
    </message>
    <message>
        <source>Clear the evidence</source>
        <translation>清除證據</translation>
    </message>
    <message>
        <source>Change the question</source>
        <translation>變更問題</translation>
    </message>
    <message>
        <source>Change the order of elimination</source>
        <translation>變更消去順序</translation>
    </message>
    <message>
        <source>Arrange the graph</source>
        <translation>調整圖的配置</translation>
    </message>
    <message>
        <source>The chain through %1 is open, because %1 is not observed.</source>
        <translation>經過 %1 的鏈是通的，因為 %1 未被觀測。</translation>
    </message>
    <message>
        <source>The chain through %1 is blocked, because %1 is observed.</source>
        <translation>經過 %1 的鏈被阻斷，因為 %1 已被觀測。</translation>
    </message>
    <message>
        <source>The fork at %1 is open: it is a common cause, and is not observed.</source>
        <translation>%1 處的分叉是通的：它是共同原因，且未被觀測。</translation>
    </message>
    <message>
        <source>The fork at %1 is blocked: it is a common cause, and is observed.</source>
        <translation>%1 處的分叉被阻斷：它是共同原因，且已被觀測。</translation>
    </message>
    <message>
        <source>The collider at %1 is blocked: neither this common effect nor any descendant is observed.</source>
        <translation>%1 處的對撞被阻斷：這個共同結果及其後代都未被觀測。</translation>
    </message>
    <message>
        <source>The collider at %1 is open: this common effect is observed, so one cause can explain the other away.</source>
        <translation>%1 處的對撞是通的：這個共同結果已被觀測，所以一個原因可以解釋掉另一個。</translation>
    </message>
    <message>
        <source>The collider at %1 is open, because its descendant %2 is observed.</source>
        <translation>%1 處的對撞是通的，因為它的後代 %2 已被觀測。</translation>
    </message>
    <message>
        <source>open</source>
        <comment>a path</comment>
        <translation>通</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>阻斷</translation>
    </message>
    <message>
        <source>Nothing can block an arc.</source>
        <translation>直接相連的邊無法被阻斷。</translation>
    </message>
    <message>
        <source>%1 and %2 are separated: given the other evidence, neither says anything about the other.</source>
        <translation>%1 與 %2 是分離的：給定其他證據，兩者互不提供資訊。</translation>
    </message>
    <message>
        <source>%1 and %2 are not separated: given the other evidence, one may tell about the other.</source>
        <translation>%1 與 %2 沒有分離：給定其他證據，一個可能提供另一個的資訊。</translation>
    </message>
    <message>
        <source>Only the shortest paths are shown. The verdict takes in all of them.</source>
        <translation>只顯示最短的幾條路徑。結論則考慮了所有路徑。</translation>
    </message>
    <message>
        <source>No path joins them.</source>
        <translation>兩者之間沒有路徑。</translation>
    </message>
    <message>
        <source>We ask how probable each state of %1 is. Nothing is observed yet: click a state in the graph to observe it.</source>
        <translation>我們要問 %1 各個狀態的機率。目前沒有任何觀測：在圖中按一下某個狀態即可觀測它。</translation>
    </message>
    <message>
        <source>We ask how probable each state of %1 is, given the evidence e: all that has been observed.</source>
        <translation>我們要問：給定證據 e（所有已觀測到的事），%1 各個狀態的機率是多少。</translation>
    </message>
    <message>
        <source>all</source>
        <extracomment>Stands for all the variables, in P(all)</extracomment>
        <translation>全部</translation>
    </message>
    <message>
        <source>Nothing can be dropped: every variable is asked about, observed, or an ancestor of one that is.</source>
        <translation>沒有可略去的變數：每個變數不是被詢問、被觀測，就是它們的祖先。</translation>
    </message>
    <message>
        <source>Dropped: %1. Nothing asked about or observed descends from such a variable, so summed over its states its factor is just 1.</source>
        <translation>略去：%1。這類變數的後代中沒有被詢問或被觀測的，所以對它的狀態加總後，它的因子就是 1。</translation>
    </message>
    <message>
        <source>An observed variable is fixed at its state. What is left of each table is a factor: a small table over the variables that are still free.</source>
        <translation>已觀測的變數固定在它的狀態。每張表剩下的部分是一個因子：一張只含自由變數的小表。</translation>
    </message>
    <message>
        <source>In the automatic order they have %L1.</source>
        <translation>按自動順序則合計 %L1 項。</translation>
    </message>
    <message>
        <source>This network is counted from the table. Edit the table, or choose Build by Hand.</source>
        <translation>這個網路是由表格數出來的。請編輯表格，或選擇「手動建立」。</translation>
    </message>
    <message>
        <source>An arc joins categories or ranges that are switched on, and “%1” is not one.</source>
        <translation>邊只能連接已啟用的類別型欄或區間，而「%1」不是。</translation>
    </message>
    <message>
        <source>Add arc</source>
        <translation>新增邊</translation>
    </message>
    <message>
        <source>Remove arc</source>
        <translation>移除邊</translation>
    </message>
    <message>
        <source>The class is a parent of every attribute. To do without one, switch its column off.</source>
        <translation>類別是每個屬性的父節點。若不想用某個屬性，請停用該欄。</translation>
    </message>
    <message>
        <source>Replace the arcs</source>
        <translation>取代所有邊</translation>
    </message>
    <message>
        <source>Build a network by hand</source>
        <translation>手動建立網路</translation>
    </message>
    <message>
        <source>Use the table’s network</source>
        <translation>使用表格的網路</translation>
    </message>
    <message>
        <source>Add variable</source>
        <translation>新增變數</translation>
    </message>
    <message>
        <source>Edit variable</source>
        <translation>編輯變數</translation>
    </message>
    <message>
        <source>Remove variable</source>
        <translation>移除變數</translation>
    </message>
    <message>
        <source>Change a probability</source>
        <translation>變更機率</translation>
    </message>
    <message>
        <source>%1 takes a number from 0 to 1, such as 0.25, 1/4 or 25%, not “%2”.</source>
        <translation>%1 需要 0 到 1 之間的數，例如 0.25、1/4 或 25%，而不是「%2」。</translation>
    </message>
    <message>
        <source>A table may have at most %L1 entries. Remove an arc into %2.</source>
        <translation>一張表最多只能有 %L1 項。請移除一條指向 %2 的邊。</translation>
    </message>
    <message>
        <source>The table has no rows to count. Add some, or double-click in the graph to build a network by hand.</source>
        <translation>表格沒有可計數的資料。請新增幾筆，或在圖中按兩下以手動建立網路。</translation>
    </message>
    <message>
        <source>No row has all these columns known, so there is nothing to take a share of.</source>
        <translation>沒有任何一筆資料在這些欄都已知，所以無從計算比例。</translation>
    </message>
    <message>
        <source>Multiply the fractions. Each top cancels the next bottom.</source>
        <translation>把各分數相乘。每個分子都與下一個分母相消。</translation>
    </message>
    <message>
        <source>The product rule again and again: each condition narrows the rows that the one before left. In any order, %1 of the %2 rows remain.</source>
        <translation>反覆使用乘法法則：每個條件都在前一個留下的資料中再篩選。不論順序如何，%2 筆中都剩下 %1 筆。</translation>
    </message>
    <message>
        <source>Once no row is left, the later factors are undefined and the product stays 0.</source>
        <translation>一旦沒有資料剩下，後面的因子就沒有定義，乘積維持為 0。</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>精確</translation>
    </message>
    <message>
        <source>naive</source>
        <translation>單純</translation>
    </message>
    <message>
        <source>Multiply along the row. After a 0 the product stays 0.</source>
        <translation>把這一列的數相乘。出現 0 之後，乘積維持為 0。</translation>
    </message>
    <message>
        <source>The exact factors use ever fewer rows, and need a count for each of %1 combinations in a class. The naive ones use all the class’s rows, and need %2 counts.</source>
        <translation>精確的因子用到的資料越來越少，而且每個類別的 %1 種組合各需一個次數。單純的因子用到該類別的全部資料，只需 %2 個次數。</translation>
    </message>
    <message>
        <source>The price is that the two products differ.</source>
        <translation>代價是兩個乘積不相等。</translation>
    </message>
    <message>
        <source>Here the products agree, so the assumption costs nothing.</source>
        <translation>這裡兩個乘積相等，所以這個假設沒有代價。</translation>
    </message>
    <message>
        <source>The chain rule</source>
        <translation>連鎖法則</translation>
    </message>
    <message>
        <source>What the naive assumption buys and costs</source>
        <translation>單純假設的好處與代價</translation>
    </message>
    <message>
        <source>is undefined</source>
        <translation>沒有定義</translation>
    </message>
    <message>
        <source>Two-way table</source>
        <translation>列聯表</translation>
    </message>
    <message>
        <source>Rows with A and B: %L1. With only A: %L2. With only B: %L3. With neither: %L4.</source>
        <translation>A 與 B 都成立：%L1 筆。只有 A：%L2 筆。只有 B：%L3 筆。都不成立：%L4 筆。</translation>
    </message>
    <message>
        <source>Area diagram</source>
        <translation>面積圖</translation>
    </message>
    <message>
        <source>Count the rows in which it holds, and divide by all the rows.</source>
        <translation>數出它成立的筆數，再除以總筆數。</translation>
    </message>
    <message>
        <source>An event is a set of rows, and its probability is its share of them. A holds in %1 of the %2 rows.</source>
        <translation>事件是一組資料，它的機率就是它所占的比例。%2 筆中有 %1 筆使 A 成立。</translation>
    </message>
    <message>
        <source>B holds in %1.</source>
        <translation>有 %1 列使 B 成立。</translation>
    </message>
    <message>
        <source>Count the rows in which both hold, and divide by all the rows.</source>
        <translation>數出兩者都成立的筆數，再除以總筆數。</translation>
    </message>
    <message>
        <source>The comma means “and”. A and B both hold in %1 of the %2 rows.</source>
        <translation>逗號表示「且」。%2 筆中有 %1 筆使 A 與 B 同時成立。</translation>
    </message>
    <message>
        <source>That is P(A) P(B), which is right only if A and B are independent.</source>
        <translation>那是 P(A) P(B)，只有在 A 與 B 獨立時才對。</translation>
    </message>
    <message>
        <source>That is just P(A), so A and B are independent.</source>
        <translation>這正好等於 P(A)，所以 A 與 B 獨立。</translation>
    </message>
    <message>
        <source>Knowing B makes A more likely.</source>
        <translation>知道 B 之後，A 變得更可能。</translation>
    </message>
    <message>
        <source>Knowing B makes A less likely.</source>
        <translation>知道 B 之後，A 變得較不可能。</translation>
    </message>
    <message>
        <source>The rows counted are those of P(A | B), but they are divided by another world.</source>
        <translation>分子數的資料與 P(A | B) 相同，但分母換成了另一個世界。</translation>
    </message>
    <message>
        <source>Multiply the two fractions.</source>
        <translation>把兩個分數相乘。</translation>
    </message>
    <message>
        <source>To get both, first get into one event, and then within it into the other. Either may come first, and the same rows are reached.</source>
        <translation>要兩者都成立，先進入一個事件，再在其中進入另一個。哪個在先都可以，得到的是同樣的資料。</translation>
    </message>
    <message>
        <source>Work out the top, and divide it by the bottom.</source>
        <translation>先算出分子，再除以分母。</translation>
    </message>
    <message>
        <source>The two products are equal, so divide both by P(B). This is Bayes’ rule: it turns P(B | A) round into P(A | B).</source>
        <translation>兩個乘積相等，所以兩邊同除以 P(B)。這就是貝氏定理：它把 P(B | A) 反轉成 P(A | B)。</translation>
    </message>
    <message>
        <source>Multiply each pair, and add the products.</source>
        <translation>每一對先相乘，再把乘積相加。</translation>
    </message>
    <message>
        <source>Every row is in exactly one of these parts. The product rule gives B’s share in each part, and the shares add up to P(B).</source>
        <translation>每一筆資料恰好屬於其中一部分。乘法法則給出 B 在各部分所占的比例，加起來就是 P(B)。</translation>
    </message>
    <message>
        <source>Put total probability under Bayes’ rule. Now only priors and likelihoods are needed, and the top is one term of the bottom.</source>
        <translation>把全機率代入貝氏定理的分母。現在只需要事前機率與概似度，而分子正是分母中的一項。</translation>
    </message>
    <message>
        <source>Look only at the rows of %1. In how many of them does %2 hold?</source>
        <translation>只看 %1 成立的資料。其中有幾筆使 %2 成立？</translation>
    </message>
    <message>
        <source>That is P(A, B). Divide by the rows of the condition, not by all the rows.</source>
        <translation>那是 P(A, B)。要除以條件成立的筆數，而不是總筆數。</translation>
    </message>
    <message>
        <source>That is the other way round. Divide by the rows of what stands after the bar.</source>
        <translation>方向反了。分母應該是「|」右邊那個事件的數量。</translation>
    </message>
    <message>
        <source>No row has %1, so there is nothing to take a share of.</source>
        <translation>沒有任何一筆資料使 %1 成立，所以無從計算比例。</translation>
    </message>
    <message>
        <source>Events and their probabilities</source>
        <translation>事件及其機率</translation>
    </message>
    <message>
        <source>Joint probability</source>
        <translation>聯合機率</translation>
    </message>
    <message>
        <source>Conditional probability</source>
        <translation>條件機率</translation>
    </message>
    <message>
        <source>The condition the other way round</source>
        <translation>把條件反過來</translation>
    </message>
    <message>
        <source>The product rule, both ways</source>
        <translation>乘法法則的兩種寫法</translation>
    </message>
    <message>
        <source>Total probability</source>
        <translation>全機率</translation>
    </message>
    <message>
        <source>The full Bayes formula</source>
        <translation>完整的貝氏公式</translation>
    </message>
    <message>
        <source>An event needs a value for “%1”.</source>
        <translation>事件需要「%1」的值。</translation>
    </message>
    <message>
        <source>No row has %1 = %2.</source>
        <translation>沒有任何一筆資料是 %1 = %2。</translation>
    </message>
    <message>
        <source>No row has %1 = %2. The nearest value is “%3”.</source>
        <translation>沒有任何一筆資料是 %1 = %2。最接近的值是「%3」。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) have an unknown cell in a column of the events, and are left out.</source>
        <translation>
            <numerusform>有 %Ln 筆在事件用到的欄中有未知的儲存格，因此不計入。</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the events</source>
        <translation>變更事件</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>機率</translation>
    </message>
    <message>
        <source>A test for an illness</source>
        <translation>疾病篩檢</translation>
    </message>
    <message>
        <source>ill</source>
        <translation>患病</translation>
    </message>
    <message>
        <source>healthy</source>
        <translation>健康</translation>
    </message>
    <message>
        <source>positive</source>
        <translation>陽性</translation>
    </message>
    <message>
        <source>negative</source>
        <translation>陰性</translation>
    </message>
    <message>
        <source>What is %1?</source>
        <translation>%1 是多少？</translation>
    </message>
    <message>
        <source>Lessons, tables and networks</source>
        <translation>教材、表格與網路</translation>
    </message>
    <message>
        <source>probability</source>
        <comment>ends a file’s name</comment>
        <translation>機率</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>圖示</translation>
    </message>
    <message>
        <source>figures</source>
        <comment>ends a file’s name</comment>
        <translation>圖示</translation>
    </message>
    <message>
        <source>network</source>
        <comment>ends a file’s name</comment>
        <translation>網路</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>網路圖</translation>
    </message>
    <message>
        <source>graph</source>
        <comment>ends a file’s name</comment>
        <translation>網路圖</translation>
    </message>
    <message>
        <source>Conditional table</source>
        <translation>條件機率表</translation>
    </message>
    <message>
        <source>Use the Best Tree</source>
        <translation>使用最佳的樹</translation>
    </message>
    <message>
        <source>Back to Naive</source>
        <translation>回到單純貝氏</translation>
    </message>
    <message>
        <source>Dependence</source>
        <translation>相依程度</translation>
    </message>
    <message>
        <source>Tree-augmented naive Bayes: one more parent at most for each attribute</source>
        <translation>樹擴增單純貝氏：每個屬性最多再加一個父節點</translation>
    </message>
    <message>
        <source>Dependence given the class</source>
        <translation>給定類別時的相依程度</translation>
    </message>
    <message>
        <source>bits</source>
        <translation>位元</translation>
    </message>
    <message>
        <source>Comparing the pairs…</source>
        <translation>正在兩兩比較…</translation>
    </message>
    <message>
        <source>This needs two categories.</source>
        <translation>這需要兩個類別型欄。</translation>
    </message>
    <message>
        <source>Naive Bayes assumes 0 bits for every pair. Click one for its arc.</source>
        <translation>單純貝氏假設每一對都是 0 位元。按一下某一對即可加上或移除它的邊。</translation>
    </message>
    <message>
        <source>Click a state to observe it. Drag from the dot under a node to draw an arc.</source>
        <translation>按一下狀態即可觀測它。從節點下方的圓點拖曳即可畫邊。</translation>
    </message>
    <message>
        <source>Zoom out of the graph</source>
        <translation>縮小網路圖</translation>
    </message>
    <message>
        <source>Zoom in on the graph</source>
        <translation>放大網路圖</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>全圖</translation>
    </message>
    <message>
        <source>Show the whole graph</source>
        <translation>顯示整張圖</translation>
    </message>
    <message>
        <source>Edit</source>
        <comment>a network</comment>
        <translation>編輯</translation>
    </message>
    <message>
        <source>counted from the table</source>
        <translation>由表格數出</translation>
    </message>
    <message>
        <source>with its own tables</source>
        <translation>有自己的機率表</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>還有 %L1 個</translation>
    </message>
    <message>
        <source>&amp;Network</source>
        <translation>貝氏網路(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Ask About This Variable</source>
        <translation>詢問此變數(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Observe</source>
        <translation>觀測(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Parents</source>
        <translation>父節點(&amp;P)</translation>
    </message>
    <message>
        <source>Add &amp;Variable…</source>
        <translation>新增變數(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Edit Name and States…</source>
        <translation>編輯名稱與狀態(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Remove Variable or Arc</source>
        <translation>移除變數或邊(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Clear the Evidence</source>
        <translation>清除證據(&amp;C)</translation>
    </message>
    <message>
        <source>Arrange in &amp;Layers</source>
        <translation>分層配置(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Build by Hand</source>
        <translation>手動建立(&amp;B)</translation>
    </message>
    <message>
        <source>From &amp;Nothing</source>
        <translation>從空白開始(&amp;N)</translation>
    </message>
    <message>
        <source>From the &amp;Table’s Network</source>
        <translation>從表格的網路開始(&amp;T)</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>變數</translation>
    </message>
    <message>
        <source>true</source>
        <translation>真</translation>
    </message>
    <message>
        <source>false</source>
        <translation>假</translation>
    </message>
    <message>
        <source>Add a Variable</source>
        <translation>新增變數</translation>
    </message>
    <message>
        <source>Name and States</source>
        <translation>名稱與狀態</translation>
    </message>
    <message>
        <source>Put each state on a line of its own.</source>
        <translation>每個狀態各占一行。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>States</source>
        <translation>狀態</translation>
    </message>
    <message>
        <source>The variable at the top is summed out first. Drag one, or use the buttons.</source>
        <translation>最上面的變數最先加總消去。可以拖曳，或使用按鈕。</translation>
    </message>
    <message>
        <source>Move &amp;Earlier</source>
        <translation>往前移(&amp;E)</translation>
    </message>
    <message>
        <source>Move &amp;Later</source>
        <translation>往後移(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Automatic</source>
        <translation>自動(&amp;A)</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>順序</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>計算量</translation>
    </message>
    <message>
        <source>Ask about</source>
        <translation>詢問</translation>
    </message>
    <message>
        <source>Clear evidence</source>
        <translation>清除證據</translation>
    </message>
    <message>
        <source>Order…</source>
        <translation>順序…</translation>
    </message>
    <message>
        <source>The second variable</source>
        <translation>第二個變數</translation>
    </message>
    <message>
        <source>This needs two variables.</source>
        <translation>這需要兩個變數。</translation>
    </message>
    <message>
        <source>With the arcs</source>
        <translation>加上邊之後</translation>
    </message>
    <message>
        <source>and…</source>
        <translation>且…</translation>
    </message>
    <message>
        <source>add a condition</source>
        <translation>新增條件</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Events in the table</source>
        <translation>表格中的事件</translation>
    </message>
    <message>
        <source>Event A</source>
        <translation>事件 A</translation>
    </message>
    <message>
        <source>Event B</source>
        <translation>事件 B</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>連鎖</translation>
    </message>
    <message>
        <source>In a network’s graph</source>
        <translation>在網路圖中</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向鍵</translation>
    </message>
    <message>
        <source>Choose a node; with Shift, move it</source>
        <translation>選擇節點；按住 Shift 則移動它</translation>
    </message>
    <message>
        <source>Observe that state; take the observation back</source>
        <translation>觀測該狀態；取消觀測</translation>
    </message>
    <message>
        <source>Zoom in, zoom out, fit</source>
        <translation>放大、縮小、全圖</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Delete</translation>
    </message>
    <message>
        <source>In a node’s table: whatever the row lacks of 1</source>
        <translation>在節點的機率表中：補足到總和為 1</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>貝氏網路</translation>
    </message>
    <message numerus="yes">
        <source>Given %1, the world shrinks to its %Ln row(s), and %2 holds in %3 of them.</source>
        <translation>
            <numerusform>給定 %1，世界縮小為它的 %Ln 筆，其中 %3 筆使 %2 成立。</numerusform>
        </translation>
    </message>
    <message>
        <source>Double-click to add a variable.</source>
        <translation>按兩下即可新增變數。</translation>
    </message>
    <message>
        <source>“%1” spells %2 in more than one way. Make it a category, or cut it into ranges.</source>
        <translation>「%1」中的 %2 有不只一種寫法。請將它改為類別型，或切分成區間。</translation>
    </message>
    <message>
        <source>--%1 is given twice for “%2”.</source>
        <translation>「%2」的 --%1 給了兩次。</translation>
    </message>
    <message>
        <source>For numbers: sample (divide by n − 1), population (by n) or scikit-learn.</source>
        <translation>用於數值：sample（除以 n − 1）、population（除以 n）或 scikit-learn。</translation>
    </message>
    <message>
        <source>Keep Yes and yes, or 1 and 1.0, as different values.</source>
        <translation>將 Yes 與 yes、1 與 1.0 視為不同的值。</translation>
    </message>
    <message>
        <source>The last column, “%1”, was taken as the class (--class).</source>
        <translation>已將最後一欄「%1」當作類別（--class）。</translation>
    </message>
    <message>
        <source>--%1 takes one value, but is given twice.</source>
        <translation>--%1 只接受一個值，卻給了兩次。</translation>
    </message>
    <message>
        <source>Include the teacher’s note, which may tell the answer.</source>
        <translation>附上教師的備註，其中可能透露答案。</translation>
    </message>
    <message>
        <source>Predictions are written as .csv or .xlsx, not as “.%1”.</source>
        <translation>預測結果只能寫成 .csv 或 .xlsx，不能寫成「.%1」。</translation>
    </message>
    <message>
        <source>Writes a table of cases, with predictions and posteriors.</source>
        <translation>寫出案例表，附上預測與事後機率。</translation>
    </message>
    <message>
        <source>There is not enough memory for this. The lesson is unharmed; try fewer rows or a smaller question.</source>
        <translation>記憶體不足，無法完成。教材未受影響；請減少筆數或縮小問題。</translation>
    </message>
    <message>
        <source>None of its classes (%1) is one of the training table’s (%2). Spell them alike.</source>
        <translation>它的類別（%1）都不是訓練表的類別（%2）。請統一寫法。</translation>
    </message>
    <message>
        <source>This is a file in the %1 format, which is not read. Save its table as CSV or .xlsx.</source>
        <extracomment>%1 is a format, such as SPSS</extracomment>
        <translation>這是 %1 格式的檔案，無法讀取。請將其中的表格存成 CSV 或 .xlsx。</translation>
    </message>
    <message>
        <source>This is a network in the %1 format, which is not read. Save it as BIF or XMLBIF.</source>
        <extracomment>%1 is a format, such as Netica</extracomment>
        <translation>這是 %1 格式的網路，無法讀取。請將它存成 BIF 或 XMLBIF。</translation>
    </message>
    <message>
        <source>Either “%1” or “%2” could be the class. Choose one (--class).</source>
        <translation>「%1」和「%2」都可能是類別。請選擇一個（--class）。</translation>
    </message>
    <message>
        <source>“%1” was not read as numbers, because “%2” and “%3” are in different units.</source>
        <translation>「%1」未讀成數值，因為「%2」與「%3」的單位不同。</translation>
    </message>
    <message>
        <source>Spellings of one value were merged: %1.</source>
        <translation>已合併同一個值的不同寫法：%1。</translation>
    </message>
    <message>
        <source>Each row starts with a number or name that has no heading. These were left out.</source>
        <translation>每一列開頭都有一個沒有標題的編號或名稱，已將它們略過。</translation>
    </message>
    <message>
        <source>The sheet’s merged cells overlap. Open it in your spreadsheet program and save it again.</source>
        <translation>工作表中的合併儲存格互相重疊。請用試算表程式開啟後重新儲存。</translation>
    </message>
    <message>
        <source>Rows that sum up the others are switched off: %1.</source>
        <translation>已停用彙總其他資料的資料：%1。</translation>
    </message>
    <message>
        <source>Rows that repeat the column names are switched off: %1.</source>
        <translation>已停用重複欄名的列：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) that the sheet hides or filters out are switched off.</source>
        <translation>
            <numerusform>已停用工作表隱藏或篩選掉的 %Ln 列。</numerusform>
        </translation>
    </message>
    <message>
        <source>Columns that the sheet hides are switched off: %1.</source>
        <translation>已停用工作表隱藏的欄：%1。</translation>
    </message>
    <message>
        <source>Remarks beside the table are switched off: %1.</source>
        <translation>已停用表格旁的附註：%1。</translation>
    </message>
    <message>
        <source>Columns that the file marks as no attributes are switched off: %1.</source>
        <translation>已停用檔案標示為非屬性的欄：%1。</translation>
    </message>
    <message>
        <source>“%1” is said to have %2 states, but %3 are listed. Put commas between them.</source>
        <translation>「%1」宣告有 %2 個狀態，卻列出了 %3 個。請用逗號分隔。</translation>
    </message>
    <message>
        <source>This format cannot hold the declared values that no row uses, in: %1.</source>
        <translation>此格式無法保留沒有任何資料使用的已宣告值，涉及：%1。</translation>
    </message>
    <message>
        <source>Lines %1 to %2 were read as one row, because a quote (&quot;) opens in the first and closes in the last. If they are several rows, remove those quotes.</source>
        <translation>第 %1 到 %2 行被讀成一列，因為引號（&quot;）從第一行開始，到最後一行才結束。如果它們是好幾列，請移除這些引號。</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>內容不完整</translation>
    </message>
    <message>
        <source>This is an Office document, not a workbook. Copy the table in it and paste it.</source>
        <translation>這是 Office 文件，不是活頁簿。請複製其中的表格後貼上。</translation>
    </message>
    <message>
        <source>The workbook has a password. Open it in your spreadsheet program and save it without one.</source>
        <translation>活頁簿設有密碼。請用試算表程式開啟，再存成沒有密碼的檔案。</translation>
    </message>
    <message>
        <source>This is a Numbers or .xlsb file. Open it in your spreadsheet program and save it as .xlsx or CSV.</source>
        <translation>這是 Numbers 或 .xlsb 檔案。請用試算表程式開啟，再存成 .xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>The workbook could not be written: %1.</source>
        <translation>無法寫入活頁簿：%1。</translation>
    </message>
    <message>
        <source>A sheet holds at most %L1 rows. Write CSV instead.</source>
        <translation>工作表最多只能容納 %L1 列。請改寫成 CSV。</translation>
    </message>
    <message>
        <source>A sheet’s cell holds at most %L1 characters, and one in row %2 has more. Write CSV instead.</source>
        <translation>工作表的儲存格最多只能容納 %L1 個字元，而第 %2 列有一格超過了。請改寫成 CSV。</translation>
    </message>
    <message>
        <source>This workbook is from Excel 95 or before. Open it in your spreadsheet program and save it as .xlsx.</source>
        <translation>這個活頁簿來自 Excel 95 或更早的版本。請用試算表程式開啟，再存成 .xlsx。</translation>
    </message>
    <message>
        <source>its sheets overlap</source>
        <translation>其中的工作表互相重疊</translation>
    </message>
    <message>
        <source>A billionth of the largest column’s variance is added to every variance.</source>
        <translation>每個變異數都再加上各欄中最大變異數的十億分之一。</translation>
    </message>
    <message>
        <source>This row looks rounded, so it is scaled to add up to 1.</source>
        <translation>這一列看來經過四捨五入，因此按比例調整為總和 1。</translation>
    </message>
    <message>
        <source>%1 holds per cents, so write “%2” with its per cent sign.</source>
        <translation>%1 是百分比，請為「%2」加上百分號。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rounded row(s) were scaled to add up to 1, such as %1, whose sum is %2.</source>
        <translation>
            <numerusform>已將 %Ln 列四捨五入過的機率按比例調整為總和 1，例如 %1，原總和為 %2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) hold ε and so add up to more than 1, which a network’s own table cannot. They were scaled down, by %1 of their values at most, so answers will differ from the classifier’s. Laplace’s rule avoids this.</source>
        <translation>
            <numerusform>有 %Ln 列含有 ε，總和因而大於 1，而網路自己的機率表不允許如此。這些列已按比例縮小，幅度最多為原值的 %1，因此答案會與分類器的不同。改用拉普拉斯平滑即可避免。</numerusform>
        </translation>
    </message>
    <message>
        <source>The tool does not accept a value that the table lacks, as this case has.</source>
        <translation>這個案例含有表中沒有的值，該工具不接受這樣的值。</translation>
    </message>
    <message>
        <source>scikit-learn adds 1 to every count except those of the priors, divides a variance by n, and adds a billionth of the largest column’s variance to each.</source>
        <translation>scikit-learn 將事前機率以外的每個次數加 1，變異數除以 n，並各加上各欄中最大變異數的十億分之一。</translation>
    </message>
    <message>
        <source>scikit-learn knows only the values that some row has, so it leaves a declared one out of V.</source>
        <translation>scikit-learn 只認得資料中出現過的值，因此不會把僅宣告的值算進 V。</translation>
    </message>
    <message>
        <source>Deviation as in sci&amp;kit-learn</source>
        <translation>scikit-learn 的標準差(&amp;K)</translation>
    </message>
    <message>
        <source>Another window or program has changed “%1”.

Keep Both saves your version as “%2”. Replace erases the other changes.</source>
        <translation>另一個視窗或程式已變更「%1」。

「兩者都保留」會將您的版本存成「%2」；「取代」會抹去對方的變更。</translation>
    </message>
    <message>
        <source>&amp;Keep Both</source>
        <translation>兩者都保留(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>取代(&amp;R)</translation>
    </message>
    <message>
        <source>Include the Teacher’s &amp;Note</source>
        <translation>附上教師的備註(&amp;N)</translation>
    </message>
    <message>
        <source>Give --output a file that ends in one of %1.</source>
        <translation>請給 --output 一個副檔名為 %1 之一的檔案。</translation>
    </message>
    <message>
        <source>The file to write, ending in one of %1.</source>
        <translation>要寫入的檔案，副檔名為 %1 之一。</translation>
    </message>
    <message>
        <source>“%1” is not a format. Use one of %2.</source>
        <translation>「%1」不是一種格式。請使用 %2 之一。</translation>
    </message>
    <message>
        <source>“.%1” does not tell the format. Add --format with one of %2.</source>
        <translation>無法由「.%1」判斷格式。請加上 --format，值為 %2 之一。</translation>
    </message>
    <message>
        <source>One of %1. Else the extension of --output tells.</source>
        <translation>%1 之一。未指定時由 --output 的副檔名決定。</translation>
    </message>
    <message>
        <source>A factor is missing.</source>
        <translation>少了一個因子。</translation>
    </message>
    <message>
        <source>You multiplied the terms. Only one of them can hold at a time, so add them.</source>
        <translation>你把各項相乘了。它們同一時間只有一個成立，所以要相加。</translation>
    </message>
    <message>
        <source>A term of the sum is missing.</source>
        <translation>加總時少了一項。</translation>
    </message>
    <message>
        <source>You divided by the other scores only. The sum includes this one too.</source>
        <translation>你只除以了其他得分。總和也包括這一個。</translation>
    </message>
    <message>
        <source>More digits, please. Keep them as you work and round at the end, or type the calculation.</source>
        <translation>請多寫幾位有效數字。計算中保留位數，最後再四捨五入，或者直接輸入算式。</translation>
    </message>
    <message>
        <source>More than one slip gives that number. %1</source>
        <translation>不只一種錯誤會得出這個數。%1</translation>
    </message>
    <message>
        <source>Type a number or a calculation, such as 1/4, 25% or 0.5 * 0.5. For ε, type e, as in 1/4 e.</source>
        <translation>請輸入數或算式，例如 1/4、25% 或 0.5 * 0.5。ε 用 e 表示，例如 1/4 e。</translation>
    </message>
    <message>
        <source>Type a number or a calculation, such as 1/4, 25% or 0.5 * 0.5.</source>
        <translation>請輸入數或算式，例如 1/4、25% 或 0.5 * 0.5。</translation>
    </message>
    <message>
        <source>Steps %1 to %2 are not shown. They go like those before.</source>
        <translation>第 %1 至 %2 步未列出，做法與前面相同。</translation>
    </message>
    <message>
        <source>Excel Workbook</source>
        <translation>Excel 活頁簿</translation>
    </message>
    <message>
        <source>%1 was not saved. To choose a format, end the name with one of %2.</source>
        <translation>%1 未儲存。請以 %2 之一作為副檔名來選擇格式。</translation>
    </message>
    <message>
        <source>That is the plain average of precision and recall. F1 is their harmonic mean.</source>
        <translation>那是精確率和召回率的算術平均數。F1 是它們的調和平均數。</translation>
    </message>
    <message>
        <source>The measures of %1</source>
        <translation>%1 的各項指標</translation>
    </message>
    <message>
        <source>In this lesson a zero is not left as a zero. Look at the rule for zero counts.</source>
        <translation>在本教材中，零不會保持為零。請看零機率處理方式。</translation>
    </message>
    <message>
        <source>%1 is a number, so each class gets a bell curve. Its centre μ is the mean of the class’s numbers, and its variance σ² comes from their squared distances from μ.</source>
        <translation>%1 是數值，所以每個類別有一條常態曲線。它的中心 μ 是該類別各數的平均數，變異數 σ² 來自各數與 μ 之差的平方。</translation>
    </message>
    <message>
        <source>The squares are divided by n − 1.</source>
        <translation>平方和除以 n − 1。</translation>
    </message>
    <message>
        <source>The squares are divided by n.</source>
        <translation>平方和除以 n。</translation>
    </message>
    <message>
        <source>That is the sum. Divide it by how many numbers there are.</source>
        <translation>那是總和。請再除以數的個數。</translation>
    </message>
    <message>
        <source>That is the mean of the whole column. Use only the %1 rows.</source>
        <translation>那是整欄的平均數。只用 %1 的資料。</translation>
    </message>
    <message>
        <source>A mean divides by n. Only a variance may divide by n − 1.</source>
        <translation>平均數要除以 n。只有變異數才可能除以 n − 1。</translation>
    </message>
    <message>
        <source>Add up the %1 of the %2 rows, and divide by how many they are.</source>
        <translation>把 %2 各筆的 %1 加起來，再除以筆數。</translation>
    </message>
    <message>
        <source>The numbers are in the shaded cells.</source>
        <translation>這些數在有底色的儲存格中。</translation>
    </message>
    <message>
        <source>What is the mean of %1, given %2?</source>
        <translation>給定 %2，%1 的平均數是多少？</translation>
    </message>
    <message>
        <source>What is the variance of %1, given %2?</source>
        <translation>給定 %2，%1 的變異數是多少？</translation>
    </message>
    <message>
        <source>That is the deviation σ. The variance is its square.</source>
        <translation>那是標準差 σ。變異數是它的平方。</translation>
    </message>
    <message>
        <source>That is the sum of the squares, not divided yet.</source>
        <translation>那是平方和，還沒有做除法。</translation>
    </message>
    <message>
        <source>Square each number’s distance from the mean, add the squares, and divide by n − 1.</source>
        <translation>把每個數與平均數之差平方，相加，再除以 n − 1。</translation>
    </message>
    <message>
        <source>Square each number’s distance from the mean, add the squares, and divide by n.</source>
        <translation>把每個數與平均數之差平方，相加，再除以 n。</translation>
    </message>
    <message>
        <source>Mean and variance of %1</source>
        <translation>%1 的平均數與變異數</translation>
    </message>
    <message>
        <source>That takes the wrong column of %1. Check the state of %2.</source>
        <translation>你查錯了 %1 的欄。請核對 %2 的狀態。</translation>
    </message>
    <message>
        <source>That takes the wrong row of %1. Check the state of %2.</source>
        <translation>你查錯了 %1 的資料。請核對 %2 的狀態。</translation>
    </message>
    <message>
        <source>That divides by the rows of one event. Divide by all the rows.</source>
        <translation>那是除以其中一個事件的筆數。請除以總筆數。</translation>
    </message>
    <message>
        <source>You added the two events. Count the rows in which both hold.</source>
        <translation>你把兩個事件相加了。請數兩者都成立的資料。</translation>
    </message>
    <message>
        <source>That is the share of the rows in which it does not hold.</source>
        <translation>那是它不成立的資料所占的比例。</translation>
    </message>
    <message>
        <source>You added the likelihoods alone. Multiply each by the probability of its part.</source>
        <translation>你只把概似度相加了。每個概似度都要乘以它那一部分的機率。</translation>
    </message>
    <message>
        <source>That is only the top. Divide it by P(B).</source>
        <translation>那只是分子。請再除以 P(B)。</translation>
    </message>
    <message>
        <source>That is P(B | A), the other way round. It leaves out the base rate, P(A).</source>
        <translation>那是 P(B | A)，方向反了。它忽略了基本比率 P(A)。</translation>
    </message>
    <message>
        <source>odds</source>
        <translation>勝算</translation>
    </message>
    <message>
        <source>%4 has probability 0 for %2, so there is no ratio. Nothing can outweigh a zero.</source>
        <translation>%4 在 %2 中的機率為 0，所以沒有比值。零是任何證據都抵銷不了的。</translation>
    </message>
    <message>
        <source>Odds compare two classes by dividing. Before we look at the case, %1 is %3 times as probable as %2.</source>
        <translation>勝算用除法比較兩個類別。在看案例之前，%1 的機率是 %2 的 %3 倍。</translation>
    </message>
    <message>
        <source>%4 is %3 times as likely for %1 as for %2. This likelihood ratio multiplies the odds.</source>
        <translation>%4 在 %1 中的可能性是在 %2 中的 %3 倍。勝算要乘以這個概似比。</translation>
    </message>
    <message>
        <source>ratio</source>
        <translation>比值</translation>
    </message>
    <message>
        <source>Divide the upper line’s number by the lower line’s.</source>
        <translation>用上面一列的數除以下面一列的數。</translation>
    </message>
    <message>
        <source>What are the prior odds of %1 against %2?</source>
        <translation>%1 對 %2 的事前勝算是多少？</translation>
    </message>
    <message>
        <source>What are the posterior odds of %1 against %2?</source>
        <translation>%1 對 %2 的事後勝算是多少？</translation>
    </message>
    <message>
        <source>What is the likelihood ratio of %3, for %1 against %2?</source>
        <translation>%3 的概似比（%1 對 %2）是多少？</translation>
    </message>
    <message>
        <source>You left out the prior odds, which are the base rate.</source>
        <translation>你漏掉了事前勝算，也就是基本比率。</translation>
    </message>
    <message>
        <source>You added the ratios. Multiply them.</source>
        <translation>你把比值相加了。應當相乘。</translation>
    </message>
    <message>
        <source>The prior odds</source>
        <translation>事前勝算</translation>
    </message>
    <message>
        <source>The posterior odds</source>
        <translation>事後勝算</translation>
    </message>
    <message>
        <source>The likelihood ratio of %1</source>
        <translation>%1 的概似比</translation>
    </message>
    <message>
        <source>Each line has a class’s prior, and then its likelihoods in that order.</source>
        <translation>每一列先是一個類別的事前機率，然後依上述順序列出它的各個概似度。</translation>
    </message>
    <message>
        <source>Show the odds</source>
        <translation>顯示勝算</translation>
    </message>
    <message>
        <source>Table as %1…</source>
        <extracomment>%1 is a format, such as CSV</extracomment>
        <translation>表格存為 %1…</translation>
    </message>
    <message>
        <source>A number or a calculation</source>
        <translation>數或算式</translation>
    </message>
    <message>
        <source>The column says how many rows each line stands for.</source>
        <translation>該欄給出每一列代表多少筆資料。</translation>
    </message>
    <message>
        <source>Each line stands for as many rows as “%1” says.</source>
        <translation>每一列代表「%1」所寫的那麼多筆資料。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) have no usable count under “%1” and are left out, such as line %2.</source>
        <translation>
            <numerusform>有 %Ln 列在「%1」欄沒有可用的次數，未計入，例如第 %2 列。</numerusform>
        </translation>
    </message>
    <message>
        <source>A row’s weight is read as its count, so it must be a whole number in braces, such as {3}.</source>
        <translation>列的權重會讀作次數，所以必須是大括號中的整數，例如 {3}。</translation>
    </message>
    <message>
        <source>This format cannot mark the counts. Choose Holds Counts for “%1” again when you open the file.</source>
        <translation>此格式無法標記次數欄。開啟檔案時請再次為「%1」選擇「內容為次數」。</translation>
    </message>
    <message>
        <source>“%1” cannot hold both the class and the counts.</source>
        <translation>「%1」不能既是類別欄又是次數欄。</translation>
    </message>
    <message>
        <source>“%1” is read as an attribute. If it says how many rows each line stands for, choose Holds Counts under its name (--counts).</source>
        <translation>「%1」被讀作屬性。如果它表示每一列代表多少筆資料，請在欄名下選擇「內容為次數」（--counts）。</translation>
    </message>
    <message>
        <source>Counts may add up to %L1 at most.</source>
        <translation>次數總和最多為 %L1。</translation>
    </message>
    <message>
        <source>“%1” in row %2 of “%3” is not a count. Give a whole number from 0 to %4, or read the column as numbers (--number).</source>
        <translation>「%3」第 %2 列的「%1」不是次數。請給出 0 到 %4 的整數，或把該欄讀作數值（--number）。</translation>
    </message>
    <message>
        <source>“%1” holds the counts, so the case cannot give it.</source>
        <translation>「%1」是次數欄，案例不能給出它的值。</translation>
    </message>
    <message>
        <source>So many folds would take more than %L1 tests. Choose fewer, or leave one out.</source>
        <translation>這麼多折需要超過 %L1 次測試。請減少折數，或改用留一法。</translation>
    </message>
    <message>
        <source>One of the rows that line %1 stands for is the case, so its count is 1 less.</source>
        <translation>第 %1 列所代表的資料中有一筆是案例，所以它的次數少了 1。</translation>
    </message>
    <message>
        <source>This is not a whole number from 0 up, so the line is left out.</source>
        <translation>這不是非負整數，所以這一列不計入。</translation>
    </message>
    <message>
        <source>count</source>
        <translation>次數</translation>
    </message>
    <message>
        <source>&amp;Holds Counts</source>
        <translation>內容為次數(&amp;H)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s), written as %L1</source>
        <extracomment>%1 is a number of lines, which have counts</extracomment>
        <translation>
            <numerusform>%Ln 筆資料，合寫成 %L1 列</numerusform>
        </translation>
    </message>
    <message>
        <source>You have %1.</source>
        <translation>你已得到 %1。</translation>
    </message>
    <message>
        <source>That is the share of %1 in all the classes together. Given %2, only the %2 rows count.</source>
        <translation>那是 %1 在所有類別中合起來所占的比例。給定 %2，只算 %2 的資料。</translation>
    </message>
    <message>
        <source>You counted the rows with an unknown cell in a column of the events. They are left out.</source>
        <translation>你把事件所用的欄中有未知儲存格的資料也算進去了。這些列不計入。</translation>
    </message>
    <message>
        <source>That is only the upper line’s number. Divide it by the lower line’s.</source>
        <translation>那只是上面一列的數。請再除以下面一列的數。</translation>
    </message>
    <message>
        <source>What the lines are: rows, two-way, summary or probabilities.</source>
        <translation>各列的意義：rows、two-way、summary 或 probabilities。</translation>
    </message>
    <message>
        <source>The loss of choosing one class when another is true. Repeatable.</source>
        <translation>真實類別為另一類時，選擇某一類的損失。可重複。</translation>
    </message>
    <message>
        <source>For text: counts (multinomial), presence (Bernoulli) or binary.</source>
        <translation>用於文字：counts（多項式）、presence（白努利）或 binary。</translation>
    </message>
    <message>
        <source>This needs rows, and the lesson has only their totals or probabilities.</source>
        <translation>這需要逐筆資料，而本教材只有合計數或機率。</translation>
    </message>
    <message>
        <source>--loss takes CHOSEN|TRUE=L, but “%1” has no “|”.</source>
        <translation>--loss 的格式為 CHOSEN|TRUE=L，但「%1」中沒有「|」。</translation>
    </message>
    <message>
        <source>A given probability is never smoothed, so the rule for zeros is not used.</source>
        <translation>給定的機率不作平滑化，因此不使用零機率處理方式。</translation>
    </message>
    <message>
        <source>--or widens an --event or a --given, and must come after one.</source>
        <translation>--or 用於放寬 --event 或 --given，必須接在其後。</translation>
    </message>
    <message>
        <source>Give --independent twice, with no event. A third column goes after --within.</source>
        <translation>請給兩次 --independent，且不要給事件。第三欄寫在 --within 之後。</translation>
    </message>
    <message>
        <source>Widens the --event or --given before it. Repeatable.</source>
        <translation>放寬它前面的 --event 或 --given。可重複。</translation>
    </message>
    <message>
        <source>One of two columns to check for independence. Repeatable.</source>
        <translation>要檢查獨立性的兩欄之一。可重複。</translation>
    </message>
    <message>
        <source>A third column that is given in that check.</source>
        <translation>該檢查中作為條件的第三欄。</translation>
    </message>
    <message>
        <source>Take the probabilities under “%1” as shares of %2 rows.</source>
        <translation>把「%1」下的機率看成 %2 筆中所占的比例。</translation>
    </message>
    <message>
        <source>The probabilities are given, and are used as they stand.</source>
        <translation>機率是給定的，照原樣使用。</translation>
    </message>
    <message>
        <source>A number brings the normal density with its class’s mean and deviation.</source>
        <translation>數值使用其類別的平均數和標準差所決定的常態密度。</translation>
    </message>
    <message>
        <source>A word counts once in a text, however often it comes.</source>
        <translation>一個詞在一段文字中無論出現幾次，都只算一次。</translation>
    </message>
    <message>
        <source>The probabilities add up to %1, so they are scaled to add up to 1.</source>
        <translation>機率總和為 %1，因此按比例縮放，使總和為 1。</translation>
    </message>
    <message>
        <source>Every score is 0: by these numbers the case cannot happen.</source>
        <translation>所有得分都是 0：依這些數值，此案例不可能發生。</translation>
    </message>
    <message>
        <source>%1 is observed more than %2 times, so it is left out.</source>
        <translation>%1 的觀測超過 %2 次，因此未使用。</translation>
    </message>
    <message>
        <source>Not every class has a likelihood for %1 = %2, so it is left out.</source>
        <translation>並非每個類別都有 %1 = %2 的概似度，因此未使用。</translation>
    </message>
    <message>
        <source>%1 takes a number above 0, not “%2”.</source>
        <translation>%1 應為大於 0 的數，而不是「%2」。</translation>
    </message>
    <message>
        <source>%1 takes a whole number from 0 up, not “%2”.</source>
        <translation>%1 應為非負整數，而不是「%2」。</translation>
    </message>
    <message>
        <source>%1 takes at most 15 decimal places, and “%2” has more.</source>
        <translation>%1 最多只能有 15 位小數，而「%2」超過了。</translation>
    </message>
    <message>
        <source>The priors of %1 add up to %2, and must add up to 1.</source>
        <translation>%1 的事前機率總和為 %2，但必須等於 1。</translation>
    </message>
    <message>
        <source>The counts of %1 for %2 add up to %3, which is more than its total of %4.</source>
        <translation>%2 中 %1 的次數總和為 %3，超過了其合計 %4。</translation>
    </message>
    <message>
        <source>The likelihoods of %1 for %2 add up to %3, which is more than 1.</source>
        <translation>%2 下 %1 的概似度總和為 %3，超過了 1。</translation>
    </message>
    <message>
        <source>A table without rows can have at most %L1 numbers.</source>
        <translation>沒有逐筆資料的表最多只能有 %L1 個數。</translation>
    </message>
    <message>
        <source>Type %1, the total of that class.</source>
        <translation>請輸入 %1，即該類別的合計。</translation>
    </message>
    <message>
        <source>Type the prior %1, as 0.25, 1/4 or 25%. The last prior fills itself in.</source>
        <translation>請輸入事前機率 %1，如 0.25、1/4 或 25%。最後一個事前機率會自動補上。</translation>
    </message>
    <message>
        <source>Name the classes in the first line of the table, and type a number under each.</source>
        <translation>請在表的第一列寫出各類別，並在每個類別下輸入一個數。</translation>
    </message>
    <message>
        <source>other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Most who test positive are healthy, because the ill are so few.</source>
        <translation>患病者很少，所以多數陽性者其實是健康的。</translation>
    </message>
    <message>
        <source>The rates are those of Gigerenzer and others, “Helping doctors and patients make sense of health statistics” (2007).</source>
        <translation>各比率取自 Gigerenzer 等，「Helping doctors and patients make sense of health statistics」（2007）。</translation>
    </message>
    <message>
        <source>A good test comes back positive, and yet the patient is ill with only 9.17%. The crowd shows why. Try this: select the prior of ill and slide it to 10%, and the answer becomes 52.6%.</source>
        <translation>一項不錯的檢驗呈陽性，但患病機率只有 9.17%。人群圖說明了原因。試試看：選取 ill 的事前機率並滑到 10%，答案變為 52.6%。</translation>
    </message>
    <message>
        <source>Three factories (Sheng and others)</source>
        <translation>三家工廠（盛驟等）</translation>
    </message>
    <message>
        <source>Total probability and Bayes’ rule, with three hypotheses.</source>
        <translation>三個假設下的全機率公式與貝氏定理。</translation>
    </message>
    <message>
        <source>Sheng Zhou, Xie Shiqian and Pan Chengyi, Probability and Statistics (盛骤等《概率论与数理统计》).</source>
        <translation>盛驟、謝式千、潘承毅《概率论与数理统计》。</translation>
    </message>
    <message>
        <source>A part from the store is faulty. Who made it? B works best, but supplies so much that it is the likeliest, with 64%. Try this: observe a sound part instead, and B has 80.2%.</source>
        <translation>倉庫裡的一個零件是不良品，它出自哪家？B 的品質最好，但供貨最多，因而最有可能，機率為 64%。試試看：改為觀測到良品，B 的機率為 80.2%。</translation>
    </message>
    <message>
        <source>The taxis (Tversky and Kahneman)</source>
        <translation>計程車（Tversky 與 Kahneman）</translation>
    </message>
    <message>
        <source>A reliable witness is outweighed by the base rate.</source>
        <translation>可靠的證人也敵不過基本比率。</translation>
    </message>
    <message>
        <source>Tversky and Kahneman, “Evidential impact of base rates” (1982).</source>
        <translation>Tversky 與 Kahneman，「Evidential impact of base rates」（1982）。</translation>
    </message>
    <message>
        <source>A witness who names colours rightly four times in five says that the taxi was blue. Green taxis are so common that blue has only 41.4%. Try this: let a second witness say blue, and it has 73.8%.</source>
        <translation>一位五次中有四次能認對顏色的證人說計程車是藍色的。綠色計程車太多了，所以 blue 只有 41.4%。試試看：讓第二位證人也說 blue，機率變為 73.8%。</translation>
    </message>
    <message>
        <source>Monty Hall</source>
        <translation>三門問題</translation>
    </message>
    <message>
        <source>What the host could have done is evidence too.</source>
        <translation>主持人原本還能怎麼做，也是證據。</translation>
    </message>
    <message>
        <source>Selvin, letters to The American Statistician (1975).</source>
        <translation>Selvin 致 The American Statistician 的信（1975）。</translation>
    </message>
    <message>
        <source>You pick door 1. The host, who never shows the car, opens door 3. He had no choice if the car is behind door 2, so that door now has 2/3, and you should switch.</source>
        <translation>你選了 1 號門。從不露出汽車的主持人打開了 3 號門。若車在 2 號門後，他別無選擇，所以這扇門現在有 2/3 的機率，你應該換門。</translation>
    </message>
    <message>
        <source>A second test (Mitchell)</source>
        <translation>第二次檢驗（Mitchell）</translation>
    </message>
    <message>
        <source>The first posterior is the second prior.</source>
        <translation>第一次的事後機率就是第二次的事前機率。</translation>
    </message>
    <message>
        <source>Mitchell, Machine Learning, exercise 6.1.</source>
        <translation>Mitchell《Machine Learning》習題 6.1。</translation>
    </message>
    <message>
        <source>One positive test raises cancer from 0.8% to 20.9%, and a second, independent one to 89.6%. Try this: make the second test negative, and it falls to 0.54%.</source>
        <translation>一次陽性使 cancer 從 0.8% 升到 20.9%，再一次獨立的陽性使它升到 89.6%。試試看：把第二次改為 negative，它降到 0.54%。</translation>
    </message>
    <message>
        <source>Five bags of sweets (Russell and Norvig)</source>
        <translation>五袋糖果（Russell 與 Norvig）</translation>
    </message>
    <message>
        <source>Beliefs follow the evidence, draw by draw.</source>
        <translation>每抽一次，信念就隨證據更新一次。</translation>
    </message>
    <message>
        <source>The five kinds of bag look alike and hold different mixes. Five cherries in a row make the bag of nothing but cherries the favourite. One lime then rules it out, and leaves h2 with 65.0%.</source>
        <translation>五種袋子外觀相同，糖果的比例不同。連續五顆 cherry 使全是櫻桃味的那袋領先。隨後一顆 lime 就排除了它，h2 的機率為 65.0%。</translation>
    </message>
    <message>
        <source>A two-way table</source>
        <translation>列聯表</translation>
    </message>
    <message>
        <source>Joint and conditional probabilities, read off four counts.</source>
        <translation>從四個次數讀出聯合機率與條件機率。</translation>
    </message>
    <message>
        <source>In this made-up survey 30 of the 100 smokers have cancer, and 40 of all the 300 people. Try this: choose Independence, and check the four cells one by one.</source>
        <translation>在這項虛構的調查中，100 名吸菸者裡有 30 人罹癌，全部 300 人裡有 40 人罹癌。試試看：選擇「獨立性」，逐格檢查這四格。</translation>
    </message>
    <message>
        <source>At the dentist (Russell and Norvig)</source>
        <translation>看牙醫（Russell 與 Norvig）</translation>
    </message>
    <message>
        <source>A joint table answers every question about its variables.</source>
        <translation>聯合分布表能回答關於其變數的任何問題。</translation>
    </message>
    <message>
        <source>Given toothache, a cavity has 0.6. Try this: add “or Catch = yes” to event B, and it has 6/13. Or choose Independence: Toothache and Catch are independent once Cavity is given.</source>
        <translation>已知牙痛，有蛀牙的機率為 0.6。試試看：替事件 B 加上「或 Catch = yes」，機率變為 6/13。或者選擇「獨立性」：給定 Cavity 後，Toothache 與 Catch 互相獨立。</translation>
    </message>
    <message>
        <source>Staff by counts (Han and Kamber)</source>
        <translation>以次數給出的員工表（Han 與 Kamber）</translation>
    </message>
    <message>
        <source>Eleven lines stand for 165 people.</source>
        <translation>十一列代表 165 個人。</translation>
    </message>
    <message>
        <source>Han and Kamber, Data Mining, exercise 8.7.</source>
        <translation>Han 與 Kamber《Data Mining》習題 8.7。</translation>
    </message>
    <message>
        <source>From Han and Kamber, Data Mining. Each line stands for as many people as its count says. No senior is aged 26-30, so Laplace smoothing is on, and junior wins with 95.07%.</source>
        <translation>取自 Han 與 Kamber《Data Mining》。每列代表的人數由 count 給出。沒有 senior 的年齡在 26-30，因此啟用了拉普拉斯平滑化，junior 以 95.07% 勝出。</translation>
    </message>
    <message>
        <source>A thousand fruit</source>
        <translation>一千個水果</translation>
    </message>
    <message>
        <source>A summary by class is all that naive Bayes needs.</source>
        <translation>單純貝氏只需要依類別的彙總。</translation>
    </message>
    <message>
        <source>The counts are from the Stack Overflow question “A simple explanation of Naive Bayes Classification”.</source>
        <translation>次數取自 Stack Overflow 上的問題「A simple explanation of Naive Bayes Classification」。</translation>
    </message>
    <message>
        <source>A long, sweet, yellow fruit scores 0.252 as a banana, 0 as an orange and 0.01875 as another kind. The rows are not needed, only how many of each class have each feature.</source>
        <translation>又長又甜的黃色水果，作為香蕉得 0.252，作為柳橙得 0，作為其他水果得 0.01875。不需要逐筆資料，只需知道每個類別中有幾個具有各項特徵。</translation>
    </message>
    <message>
        <source>Given word likelihoods (Jurafsky and Martin)</source>
        <translation>給定的詞概似度（Jurafsky 與 Martin）</translation>
    </message>
    <message>
        <source>Each word is one more observation.</source>
        <translation>每個詞都是一次新的觀測。</translation>
    </message>
    <message>
        <source>Jurafsky and Martin, Speech and Language Processing.</source>
        <translation>Jurafsky 與 Martin《Speech and Language Processing》。</translation>
    </message>
    <message>
        <source>From Jurafsky and Martin. The table has only the five words of the review, so its likelihoods add up to less than 1. In spite of “like”, neg wins with 61.9%.</source>
        <translation>取自 Jurafsky 與 Martin。表中只有這則影評的五個詞，所以概似度總和小於 1。儘管有「like」，neg 仍以 61.9% 勝出。</translation>
    </message>
    <message>
        <source>Each word once (Jurafsky and Martin)</source>
        <translation>每詞只算一次（Jurafsky 與 Martin）</translation>
    </message>
    <message>
        <source>Binary counts and full counts disagree on one review.</source>
        <translation>二元計數與完整計數對同一則影評的判斷不同。</translation>
    </message>
    <message>
        <source>From Jurafsky and Martin. With each word counted once in a text, neg wins with 58.5%. Try this: choose word counts in Lesson › Estimates, and pos wins.</source>
        <translation>取自 Jurafsky 與 Martin。每個詞在一段文字中只算一次時，neg 以 58.5% 勝出。試試看：在「教材 › 估計方式」中改用詞的次數，則 pos 勝出。</translation>
    </message>
    <message>
        <source>The least risk (Bian and Zhang)</source>
        <translation>最小風險（邊肇祺、張學工）</translation>
    </message>
    <message>
        <source>When a miss is costly, the less likely class is the better choice.</source>
        <translation>漏診代價高時，可能性較小的類別才是更好的選擇。</translation>
    </message>
    <message>
        <source>Bian Zhaoqi and Zhang Xuegong, Pattern Recognition (边肇祺、张学工《模式识别》).</source>
        <translation>邊肇祺、張學工《模式识别》。</translation>
    </message>
    <message>
        <source>The cell is probably normal, with 9/11. But a miss costs 6 and a false alarm 1, so calling it normal risks 12/11, and calling it abnormal only 9/11.</source>
        <translation>這個細胞多半正常，機率為 9/11。但漏診的損失是 6，誤報的損失是 1，所以判為 normal 的風險是 12/11，判為 abnormal 只有 9/11。</translation>
    </message>
    <message>
        <source>ARFF holds rows, and this lesson has none. Write it as .csv, .xlsx or .bayes.</source>
        <translation>ARFF 存放的是逐筆資料，而本教材沒有。請寫成 .csv、.xlsx 或 .bayes。</translation>
    </message>
    <message>
        <source>This table has no rows, so its class and the kinds of its columns cannot be chosen.</source>
        <translation>此表沒有逐筆資料，因此不能選擇類別欄和各欄的型態。</translation>
    </message>
    <message>
        <source>The probabilities under “%1” add up to %2, and those of a joint table must add up to 1. Mend them, or read the column as numbers (--number).</source>
        <translation>「%1」下的機率總和為 %2，而聯合分布表的機率總和必須為 1。請修正，或把該欄當作數值讀取（--number）。</translation>
    </message>
    <message>
        <source>This is a joint table: “%1” has the probability of each line.</source>
        <translation>這是聯合分布表：「%1」是每一列的機率。</translation>
    </message>
    <message>
        <source>“%1” in row %2 of “%3” is not a probability of up to 12 decimal places.</source>
        <translation>「%3」第 %2 列的「%1」不是小數位數不超過 12 的機率。</translation>
    </message>
    <message>
        <source>Two columns are about “%1” in the same way. Rename or remove one.</source>
        <translation>有兩欄以相同方式描述「%1」。請重新命名或移除其中一欄。</translation>
    </message>
    <message>
        <source>The table has no number for %1.</source>
        <translation>表中缺少 %1 的數值。</translation>
    </message>
    <message>
        <source>Read as a Bayes table: a line for each hypothesis, with its prior and likelihoods.</source>
        <translation>已當作貝氏表讀取：每個假設一列，含事前機率和概似度。</translation>
    </message>
    <message>
        <source>These columns are worked out afresh, and not read: %1.</source>
        <translation>這些欄會重新計算，因此未讀取：%1。</translation>
    </message>
    <message>
        <source>The total of “%1” is given as %2, but its cells add up to %3. Mend it, or choose another reading (--table).</source>
        <translation>「%1」的合計寫為 %2，但各儲存格總和為 %3。請修正，或選擇其他讀法（--table）。</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>列變數</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>欄變數</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>次數</translation>
    </message>
    <message>
        <source>A two-way table has up to %1 lines and columns, each with a name of its own.</source>
        <translation>列聯表最多有 %1 列和同樣多的欄，且名稱各不相同。</translation>
    </message>
    <message>
        <source>That reading needs a small table with a line of headings, and a different name at the start of each line.</source>
        <translation>這種讀法需要一張有標題列的小表，且每列開頭的名稱各不相同。</translation>
    </message>
    <message>
        <source>Read as a two-way table: each cell counts the cases that have both values.</source>
        <translation>已當作列聯表讀取：每個儲存格是同時具有兩個值的案例數。</translation>
    </message>
    <message>
        <source>Read as a summary by class: each cell counts the cases of that class with “yes”, out of the total at the end.</source>
        <translation>已當作依類別的彙總讀取：每個儲存格是該類別中為「yes」的案例數，列尾是合計。</translation>
    </message>
    <message>
        <source>Losses can be set for at most %1 classes.</source>
        <translation>最多只能為 %1 個類別設定損失。</translation>
    </message>
    <message>
        <source>There is no class “%1”. The classes are: %2.</source>
        <translation>沒有類別「%1」。現有類別：%2。</translation>
    </message>
    <message>
        <source>The loss of choosing %1 when %2 is true must be a number from 0 up, not “%3”.</source>
        <translation>真實類別為 %2 時選擇 %1 的損失必須是非負數，而不是「%3」。</translation>
    </message>
    <message>
        <source>Set the losses</source>
        <translation>設定損失</translation>
    </message>
    <message>
        <source>“%1” has a value “%2” already.</source>
        <translation>「%1」已有值「%2」。</translation>
    </message>
    <message>
        <source>The words of “%1” cannot be typed as a table. Switch that column off first.</source>
        <translation>「%1」中的詞無法寫成表格。請先停用該欄。</translation>
    </message>
    <message>
        <source>Two values of “%1” are spelt nearly alike. Rename one of them first.</source>
        <translation>「%1」有兩個值的寫法幾乎相同。請先重新命名其中一個。</translation>
    </message>
    <message>
        <source>Name a class</source>
        <translation>命名類別</translation>
    </message>
    <message>
        <source>Name an attribute</source>
        <translation>命名屬性</translation>
    </message>
    <message>
        <source>Name a value</source>
        <translation>命名值</translation>
    </message>
    <message>
        <source>“%1” is a number, so its lines are “mean” and then “variance” or “sd”.</source>
        <translation>「%1」是數值，所以它的兩列是「平均數」以及「變異數」或「標準差」。</translation>
    </message>
    <message>
        <source>Change a given number</source>
        <translation>變更給定的數值</translation>
    </message>
    <message>
        <source>Turn into given probabilities</source>
        <translation>轉為給定機率</translation>
    </message>
    <message>
        <source>Hypothesis</source>
        <translation>假設</translation>
    </message>
    <message>
        <source>yes</source>
        <comment>a value</comment>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <comment>a value</comment>
        <translation>否</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>病人</translation>
    </message>
    <message>
        <source>Test</source>
        <comment>for an illness</comment>
        <translation>檢驗</translation>
    </message>
    <message>
        <source>An arc between attributes is counted from rows, and this lesson has none. Choose Build by Hand to type its table.</source>
        <translation>屬性之間的邊要從逐筆資料計算，而本教材沒有。請選擇「手動建立」，再輸入它的表。</translation>
    </message>
    <message>
        <source>Leave out the totals. They are added up for you.</source>
        <translation>不必輸入合計，它們會自動算出。</translation>
    </message>
    <message>
        <source>Testing needs rows to classify, and this lesson has only their totals or probabilities.</source>
        <translation>測試需要可供分類的逐筆資料，而本教材只有合計數或機率。</translation>
    </message>
    <message>
        <source>The table gives the priors and the likelihoods. Use them to predict %1 for the new case x, which has the marked values.</source>
        <translation>表中給出了事前機率和概似度。請用它們預測新案例 x 的 %1，x 的值已標出。</translation>
    </message>
    <message>
        <source>The table gives the likelihood of %1 for each class.</source>
        <translation>表中給出了各類別下 %1 的概似度。</translation>
    </message>
    <message>
        <source>None is higher than the %2 for %1.</source>
        <translation>最高的是 %1 的 %2。</translation>
    </message>
    <message>
        <source>Here μ = %1 and σ = %2. The density is exp(−(x − μ)²/(2σ²))/(σ √(2π)).</source>
        <translation>這裡 μ = %1，σ = %2。密度為 exp(−(x − μ)²/(2σ²))/(σ √(2π))。</translation>
    </message>
    <message>
        <source>Read it off the table. An empty cell has what the others lack of 1.</source>
        <translation>從表中讀出即可。空的儲存格等於 1 減去其餘各項。</translation>
    </message>
    <message>
        <source>Choose by least risk</source>
        <translation>依最小風險決策</translation>
    </message>
    <message>
        <source>Which %1 is the most probable, now that we have seen x? We look for the class C with the highest P(C | x), from the given probabilities.</source>
        <translation>觀測到 x 之後，哪個 %1 最有可能？我們根據給定的機率，尋找 P(C | x) 最高的類別 C。</translation>
    </message>
    <message>
        <source>We assume that once %1 is known, one observation says nothing about another. Then P(x | C) is a product, with one factor for each.</source>
        <translation>我們假設在已知 %1 時，各次觀測互不提供資訊。於是 P(x | C) 是一個乘積，每次觀測一個因子。</translation>
    </message>
    <message>
        <source>That takes %1 free parameters, against %2 for the full joint.</source>
        <translation>這只需 %1 個自由參數，而完整的聯合分布需要 %2 個。</translation>
    </message>
    <message>
        <source>The priors say how probable each %1 is before we look at the case. Here they are given.</source>
        <translation>事前機率表示在看到案例之前各個 %1 的可能性。這裡它們是給定的。</translation>
    </message>
    <message>
        <source>Those are the losses when this class is true. Take the losses of choosing it.</source>
        <translation>那是真實類別為此類時的損失。應取選擇此類時的損失。</translation>
    </message>
    <message>
        <source>You weighed the losses by the scores. Use the posteriors.</source>
        <translation>你用得分替損失加權了。應使用事後機率。</translation>
    </message>
    <message>
        <source>Mistakes differ in cost. The risk R of a choice is its loss under each class, weighed by that class’s posterior.</source>
        <translation>不同錯誤的代價不同。一個選擇的風險 R，是它在各類別下的損失依該類別的事後機率加權的總和。</translation>
    </message>
    <message>
        <source>%1 shares the least risk with another class.</source>
        <translation>%1 與另一類別的風險同為最小。</translation>
    </message>
    <message>
        <source>%1 has the least risk, so we choose it.</source>
        <translation>%1 的風險最小，所以選它。</translation>
    </message>
    <message>
        <source>%1 has the least risk, so we choose it, although %2 is likelier.</source>
        <translation>雖然 %2 更有可能，但 %1 的風險最小，所以選它。</translation>
    </message>
    <message>
        <source>Loss of choosing</source>
        <translation>選擇的損失</translation>
    </message>
    <message>
        <source>You counted the rows in which both hold twice. Take them away once.</source>
        <translation>兩者都成立的資料被你算了兩次。應減去一次。</translation>
    </message>
    <message>
        <source>“Or” takes in the rows of either condition. Adding the two counts the rows with both twice, so those are taken away once.</source>
        <translation>「或」包含滿足任一條件的資料。兩者相加時，同時滿足的被算了兩次，所以要減去一次。</translation>
    </message>
    <message>
        <source>Add the first two, and take away the third.</source>
        <translation>前兩項相加，再減去第三項。</translation>
    </message>
    <message>
        <source>That leaves out the base rate: the prior of %1 is %2.</source>
        <translation>這忽略了基本比率：%1 的事前機率是 %2。</translation>
    </message>
    <message>
        <source>That is the likelihood, the other way round.</source>
        <translation>那是概似度，方向反了。</translation>
    </message>
    <message>
        <source>That is only the top. Divide it by the sum.</source>
        <translation>那只是分子。還要除以總和。</translation>
    </message>
    <message>
        <source>You divided by the other products only. Its own belongs in the sum too.</source>
        <translation>你只除以了其他乘積。它自己的乘積也應計入總和。</translation>
    </message>
    <message>
        <source>Choose what was observed.</source>
        <translation>請選擇觀測到的結果。</translation>
    </message>
    <message>
        <source>We observe %1. It can come about under each hypothesis: multiply that one’s prior by its likelihood.</source>
        <translation>我們觀測到 %1。它在每個假設下都可能發生：把該假設的事前機率乘以概似度。</translation>
    </message>
    <message>
        <source>Multiply the prior by the likelihood.</source>
        <translation>事前機率乘以概似度。</translation>
    </message>
    <message>
        <source>Those are all the ways to %1, so their sum is its probability. This is the law of total probability.</source>
        <translation>這些就是得到 %1 的全部途徑，所以它們的和就是它的機率。這就是全機率公式。</translation>
    </message>
    <message>
        <source>Add the products.</source>
        <translation>把各乘積相加。</translation>
    </message>
    <message>
        <source>Bayes’ rule: each posterior is that hypothesis’s share of the sum.</source>
        <translation>貝氏定理：每個事後機率就是該假設在總和中所占的比例。</translation>
    </message>
    <message>
        <source>Divide its product by the sum of all the products.</source>
        <translation>用它的乘積除以所有乘積的總和。</translation>
    </message>
    <message>
        <source>Imagine %1 cases. Rounded to whole ones, %2 have %3, and the posteriors are about their shares of these.</source>
        <translation>想像有 %1 個案例。取整數後有 %2 個符合 %3，事後機率約為各自在其中所占的比例。</translation>
    </message>
    <message>
        <source>Imagine %1 cases. Of them %2 have %3, and the posteriors are just their shares of these.</source>
        <translation>想像有 %1 個案例。其中 %2 個符合 %3，事後機率就是各自在其中所占的比例。</translation>
    </message>
    <message>
        <source>The last posteriors are the new priors. Now we observe %1, and use Bayes’ rule again.</source>
        <translation>上一步的事後機率成為新的事前機率。現在觀測到 %1，再用一次貝氏定理。</translation>
    </message>
    <message>
        <source>By these numbers %1 cannot happen, so there is no posterior.</source>
        <translation>依這些數值，%1 不可能發生，所以沒有事後機率。</translation>
    </message>
    <message>
        <source>It changes no belief.</source>
        <translation>它不改變任何信念。</translation>
    </message>
    <message>
        <source>It speaks most for %1, which goes from %2 to %3.</source>
        <translation>它最支持 %1，使其從 %2 變為 %3。</translation>
    </message>
    <message>
        <source>Yet %1 is more probable.</source>
        <translation>但 %1 的可能性更大。</translation>
    </message>
    <message>
        <source>The priors</source>
        <translation>事前機率</translation>
    </message>
    <message>
        <source>Prior times likelihood</source>
        <translation>事前機率乘以概似度</translation>
    </message>
    <message>
        <source>The same in whole numbers</source>
        <translation>改用整數來看</translation>
    </message>
    <message>
        <source>Observation %1: %2</source>
        <translation>第 %1 次觀測：%2</translation>
    </message>
    <message>
        <source>This page shows up to %1 hypotheses. The Naive Bayes page takes more.</source>
        <translation>本頁最多顯示 %1 個假設。「單純貝氏」頁可以更多。</translation>
    </message>
    <message>
        <source>observations</source>
        <translation>觀測次數</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 對 %2</translation>
    </message>
    <message>
        <source>Beliefs and odds</source>
        <translation>信念與勝算</translation>
    </message>
    <message>
        <source>or</source>
        <translation>或</translation>
    </message>
    <message>
        <source>The addition rule</source>
        <translation>加法法則</translation>
    </message>
    <message>
        <source>If they are independent, the probability of both is the product of the two.</source>
        <translation>若兩者獨立，同時發生的機率等於各自機率的乘積。</translation>
    </message>
    <message>
        <source>Count the rows in which both hold.</source>
        <translation>數一數兩者都成立的資料。</translation>
    </message>
    <message>
        <source>Here it is.</source>
        <translation>這裡相等。</translation>
    </message>
    <message>
        <source>Here it is not.</source>
        <translation>這裡不相等。</translation>
    </message>
    <message>
        <source>Every cell agrees, so %1 and %2 are independent given %3.</source>
        <translation>每一格都相等，所以給定 %3 時，%1 與 %2 獨立。</translation>
    </message>
    <message>
        <source>Every cell agrees, so %1 and %2 are independent.</source>
        <translation>每一格都相等，所以 %1 與 %2 獨立。</translation>
    </message>
    <message>
        <source>One cell that disagrees is enough, so %1 and %2 are not independent given %3.</source>
        <translation>有一格不相等就夠了，所以給定 %3 時，%1 與 %2 不獨立。</translation>
    </message>
    <message>
        <source>One cell that disagrees is enough, so %1 and %2 are not independent.</source>
        <translation>有一格不相等就夠了，所以 %1 與 %2 不獨立。</translation>
    </message>
    <message>
        <source>Independence is checked between different columns of categories or ranges, so “%1” cannot be one of them.</source>
        <translation>獨立性只能在不同的類別型或區間欄之間檢查，所以不能使用「%1」。</translation>
    </message>
    <message>
        <source>These columns make %L1 cells, and at most %L2 are checked one by one.</source>
        <translation>這些欄共有 %L1 格，而最多只能逐格檢查 %L2 格。</translation>
    </message>
    <message>
        <source>Independent or not</source>
        <translation>是否獨立</translation>
    </message>
    <message>
        <source>Both, against the product</source>
        <translation>聯合機率與乘積</translation>
    </message>
    <message>
        <source>Both, against the product, given %1</source>
        <translation>給定 %1 時的聯合機率與乘積</translation>
    </message>
    <message>
        <source>The table has the prior of each hypothesis, and under it the likelihoods.</source>
        <translation>表中是各假設的事前機率，其下是概似度。</translation>
    </message>
    <message>
        <source>We observe, in this order: %1.</source>
        <translation>依序觀測到：%1。</translation>
    </message>
    <message>
        <source>Independence</source>
        <translation>獨立性</translation>
    </message>
    <message>
        <source>Fill in the table, or choose “Bayes’ rule”, which needs no rows.</source>
        <translation>請填寫表格，或選擇不需要逐筆資料的「貝氏定理」。</translation>
    </message>
    <message>
        <source>Independence needs two columns of categories or ranges.</source>
        <translation>檢查獨立性需要兩個類別型或區間欄。</translation>
    </message>
    <message>
        <source>The observed parts alone: the posteriors</source>
        <translation>只看觀測到的部分：事後機率</translation>
    </message>
    <message>
        <source>A crowd of %L1, rounded</source>
        <translation>%L1 個案例（已取整數）</translation>
    </message>
    <message>
        <source>A crowd of %L1</source>
        <translation>%L1 個案例</translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>否則</translation>
    </message>
    <message>
        <source>likelihood</source>
        <translation>概似度</translation>
    </message>
    <message>
        <source>product</source>
        <translation>乘積</translation>
    </message>
    <message>
        <source>posterior</source>
        <translation>事後</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>樹狀圖</translation>
    </message>
    <message>
        <source>Each word once</source>
        <translation>每詞只算一次</translation>
    </message>
    <message>
        <source>+ attribute</source>
        <translation>+ 屬性</translation>
    </message>
    <message>
        <source>+ value</source>
        <translation>+ 值</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>variance</source>
        <translation>變異數</translation>
    </message>
    <message>
        <source>This is not a number from 0 to 1, so the line is left out.</source>
        <translation>這不是 0 到 1 之間的數，因此該列未計入。</translation>
    </message>
    <message>
        <source>probability</source>
        <comment>a kind of column</comment>
        <translation>機率</translation>
    </message>
    <message>
        <source>from the given numbers</source>
        <translation>來自給定的數值</translation>
    </message>
    <message>
        <source>and then…</source>
        <translation>然後…</translation>
    </message>
    <message>
        <source>or…</source>
        <translation>或…</translation>
    </message>
    <message>
        <source>add an alternative</source>
        <translation>新增「或」條件</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>非 %1</translation>
    </message>
    <message>
        <source>or %1</source>
        <translation>或 %1</translation>
    </message>
    <message>
        <source>&amp;Not</source>
        <translation>否定(&amp;N)</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>觀測到</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>欄</translation>
    </message>
    <message>
        <source>First column</source>
        <translation>第一欄</translation>
    </message>
    <message>
        <source>Second column</source>
        <translation>第二欄</translation>
    </message>
    <message>
        <source>given</source>
        <translation>給定</translation>
    </message>
    <message>
        <source>(nothing)</source>
        <translation>（無）</translation>
    </message>
    <message>
        <source>There is no figure for this question yet.</source>
        <translation>這個問題還沒有圖。</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>面積圖</translation>
    </message>
    <message>
        <source>Crowd</source>
        <translation>人群圖</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>Back to the given priors</source>
        <translation>回到給定的事前機率</translation>
    </message>
    <message>
        <source>From &amp;Rows</source>
        <translation>從逐筆資料(&amp;R)</translation>
    </message>
    <message>
        <source>From &amp;Counts</source>
        <translation>從次數(&amp;C)</translation>
    </message>
    <message>
        <source>From a &amp;Two-Way Table</source>
        <translation>從列聯表(&amp;T)</translation>
    </message>
    <message>
        <source>From a &amp;Summary by Class</source>
        <translation>從依類別的彙總(&amp;S)</translation>
    </message>
    <message>
        <source>From &amp;Probabilities</source>
        <translation>從機率(&amp;P)</translation>
    </message>
    <message>
        <source>This block can be read in more than one way. Choose what its lines are.</source>
        <translation>這塊資料有不只一種讀法。請選擇各列的意義。</translation>
    </message>
    <message>
        <source>The lines &amp;are</source>
        <translation>各列是(&amp;A)</translation>
    </message>
    <message>
        <source>examples</source>
        <translation>逐筆資料</translation>
    </message>
    <message>
        <source>a two-way table</source>
        <translation>列聯表</translation>
    </message>
    <message>
        <source>a summary by class</source>
        <translation>依類別的彙總</translation>
    </message>
    <message>
        <source>a Bayes table</source>
        <translation>貝氏表</translation>
    </message>
    <message>
        <source>Add one more observation, such as a second test.</source>
        <translation>再新增一次觀測，例如第二次檢驗。</translation>
    </message>
    <message>
        <source>Choose by Least Loss (R&amp;isk)…</source>
        <translation>依最小損失（風險）決策(&amp;I)…</translation>
    </message>
    <message>
        <source>Do &amp;Not Weigh Losses</source>
        <translation>不考慮損失(&amp;N)</translation>
    </message>
    <message>
        <source>Turn into &amp;Given Probabilities</source>
        <translation>轉為給定機率(&amp;G)</translation>
    </message>
    <message>
        <source>Each Word &amp;Once (Binary)</source>
        <translation>每詞只算一次（二元）(&amp;O)</translation>
    </message>
    <message>
        <source>Ba&amp;ck to the Given Priors</source>
        <translation>回到給定的事前機率(&amp;C)</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>損失</translation>
    </message>
    <message>
        <source>Type what each choice costs under each class. A last step then finds the choice with the least expected loss.</source>
        <translation>請輸入每種選擇在各類別下的代價。最後會多出一步，找出期望損失最小的選擇。</translation>
    </message>
    <message>
        <source>choose %1</source>
        <translation>選擇 %1</translation>
    </message>
    <message>
        <source>%1 is true</source>
        <translation>真實為 %1</translation>
    </message>
    <message>
        <source>&amp;Forget the Last</source>
        <translation>移除最後一次(&amp;F)</translation>
    </message>
    <message>
        <source>Holds &amp;Probabilities</source>
        <translation>內容為機率(&amp;P)</translation>
    </message>
    <message>
        <source>Summary by class</source>
        <translation>依類別的彙總</translation>
    </message>
    <message>
        <source>Type over any name or number. One empty cell fills itself in.</source>
        <translation>可直接改寫任何名稱或數值。唯一的空儲存格會自動補上。</translation>
    </message>
    <message>
        <source>The selected probability</source>
        <translation>選取的機率</translation>
    </message>
    <message>
        <source>&amp;Add a Value</source>
        <translation>新增值(&amp;A)</translation>
    </message>
    <message>
        <source>type over any name or number</source>
        <translation>可直接改寫任何名稱或數值</translation>
    </message>
    <message>
        <source>a joint table</source>
        <translation>聯合分布表</translation>
    </message>
    <message>
        <source>This is about the most probable class. The losses are not weighed here.</source>
        <translation>這裡針對的是最有可能的類別，沒有考慮損失。</translation>
    </message>
    <message>
        <source>The likelihoods add up to 1 in every line, so their headings are read as the values of “%1”.</source>
        <translation>每一列的概似度總和都是 1，因此各欄標題當作「%1」的值讀取。</translation>
    </message>
    <message>
        <source>Given probabilities have no arcs between attributes. Remove them on the Network page first.</source>
        <translation>給定機率的教材中屬性之間沒有邊。請先在「網路」頁移除這些邊。</translation>
    </message>
    <message>
        <source>The table has the loss of each choice under each class. Work out the expected loss R of each choice.</source>
        <translation>表中是每種選擇在各類別下的損失。請算出每種選擇的期望損失 R。</translation>
    </message>
    <message>
        <source>The pasted cells do not fit here. Name their lines and columns first, or paste a whole table with its headings.</source>
        <translation>貼上的儲存格在這裡放不下。請先替對應的列和欄命名，或貼上含標題的整張表。</translation>
    </message>
    <message>
        <source>apart from the table</source>
        <translation>與訓練表無關</translation>
    </message>
    <message>
        <source>Each line is read as one example. It could also be a two-way table, a summary by class or a Bayes table (--table).</source>
        <translation>每列當作一筆資料讀取。它也可能是列聯表、依類別的彙總或貝氏表（--table）。</translation>
    </message>
    <message>
        <source>Read as a two-way table: each cell is the probability of both values.</source>
        <translation>已當作列聯表讀取：每個儲存格是同時取兩個值的機率。</translation>
    </message>
    <message>
        <source>Exactly one of these hypotheses is true. The priors say how probable each is before anything is observed.</source>
        <translation>這些假設中恰有一個為真。事前機率表示在觀測之前各自的可能性。</translation>
    </message>
    <message>
        <source>Row %1 has no number under “%2”. Give one, or 0 if the line never occurs.</source>
        <translation>第 %1 列的「%2」下沒有數字。請填上；若這一列從未出現，就填 0。</translation>
    </message>
    <message>
        <source>The line “%1” is the sum of the others. If it is their total, call it Total.</source>
        <translation>「%1」這一列是其他各列之和。如果它是合計，請把它命名為「合計」。</translation>
    </message>
    <message>
        <source>%1 If it is not, choose how the lines are read (--table).</source>
        <translation>%1如果不是，請選擇各列的讀法（--table）。</translation>
    </message>
    <message>
        <source>Of a lecture: take the lesson of this scene, counting from 1.</source>
        <translation>對課堂：取這個場景的教材，從 1 數起。</translation>
    </message>
    <message>
        <source>--scene takes a number from 1 up, not “%1”.</source>
        <translation>--scene 需要一個從 1 起的數，而不是「%1」。</translation>
    </message>
    <message numerus="yes">
        <source>%1: This is a lecture of %Ln scene(s). Choose one with --scene.</source>
        <translation>
            <numerusform>%1：這是一份有 %Ln 個場景的課堂。請用 --scene 選擇一個。</numerusform>
        </translation>
    </message>
    <message>
        <source>Writes a lecture or a lesson as slides, with a page for each click.</source>
        <translation>把課堂或教材寫成投影片，每按一次為一頁。</translation>
    </message>
    <message>
        <source>A class is one of the answers that we choose among, such as Flu or Cold.</source>
        <translation>類別是可供選擇的答案之一，例如流感或感冒。</translation>
    </message>
    <message>
        <source>An attribute is a column that describes the rows, such as Cough. Each row has one value of it.</source>
        <translation>屬性是描述各筆資料的一欄，例如咳嗽。每筆資料都有它的一個值。</translation>
    </message>
    <message>
        <source>A hypothesis is one of several explanations, of which exactly one is true.</source>
        <translation>假設是幾種解釋之一，其中恰有一種為真。</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>An event is something that holds in some rows and not in others. Its probability is its share of them.</source>
        <translation>事件在某些資料中成立，在其他資料中不成立。它的機率就是成立的資料所占的比例。</translation>
    </message>
    <message>
        <source>The joint probability P(A, B) is the probability that both hold.</source>
        <translation>聯合機率 P(A, B) 是兩者都成立的機率。</translation>
    </message>
    <message>
        <source>The conditional probability P(A | B) is the share of A among the cases where B holds.</source>
        <translation>條件機率 P(A | B) 是在「|」右邊的 B 成立的情形中，A 所占的比例。</translation>
    </message>
    <message>
        <source>Addition rule</source>
        <translation>加法法則</translation>
    </message>
    <message>
        <source>P(A or B) = P(A) + P(B) − P(A, B), since the cases with both would be counted twice.</source>
        <translation>P(A 或 B) = P(A) + P(B) − P(A, B)，否則兩者都成立的情形會被算兩次。</translation>
    </message>
    <message>
        <source>Product rule</source>
        <translation>乘法法則</translation>
    </message>
    <message>
        <source>P(A, B) = P(B) P(A | B): first get into B, and then within it into A.</source>
        <translation>P(A, B) = P(B) P(A | B)：先進入 B，再在其中進入 A。</translation>
    </message>
    <message>
        <source>Chain rule</source>
        <translation>連鎖法則</translation>
    </message>
    <message>
        <source>The product rule used again and again, so that each event is given all those before it.</source>
        <translation>反覆使用乘法法則，使每個事件都以它之前的所有事件為條件。</translation>
    </message>
    <message>
        <source>The probability of B is the sum of its probabilities together with each hypothesis.</source>
        <translation>B 的機率，是它與每個假設同時成立的機率之和。</translation>
    </message>
    <message>
        <source>P(A | B) = P(A) P(B | A) / P(B). It turns a condition round.</source>
        <translation>P(A | B) = P(A) P(B | A) / P(B)。它把條件反過來。</translation>
    </message>
    <message>
        <source>Independent</source>
        <translation>獨立</translation>
    </message>
    <message>
        <source>Two events are independent if knowing one leaves the other’s probability as it was.</source>
        <translation>如果知道一個事件不改變另一個事件的機率，它們就是獨立的。</translation>
    </message>
    <message>
        <source>Naive assumption</source>
        <translation>條件獨立假設</translation>
    </message>
    <message>
        <source>Once the class is known, the attributes are taken to be independent of each other.</source>
        <translation>一旦類別已知，就把各屬性視為彼此獨立。</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>因子</translation>
    </message>
    <message>
        <source>A factor is one of the numbers that are multiplied. In a network it is a small table of them.</source>
        <translation>因子是相乘的各數之一。在網路中，它是由這樣的數組成的一張小表。</translation>
    </message>
    <message>
        <source>Proportional</source>
        <translation>正比</translation>
    </message>
    <message>
        <source>Two lists of numbers are proportional, written ∝, if one is the other times a constant.</source>
        <translation>如果一組數是另一組乘以一個常數，兩者就成正比，記作 ∝。</translation>
    </message>
    <message>
        <source>To normalise is to divide by the sum, so that the numbers add up to 1.</source>
        <translation>正規化就是除以總和，使各數加起來等於 1。</translation>
    </message>
    <message>
        <source>Free parameter</source>
        <translation>自由參數</translation>
    </message>
    <message>
        <source>A free parameter is a number of the model that does not follow from the others.</source>
        <translation>自由參數是模型中不能由其他數推得的數。</translation>
    </message>
    <message>
        <source>ε</source>
        <translation>ε</translation>
    </message>
    <message>
        <source>ε is a tiny number that stands in for a likelihood of 0, so that the other evidence still counts.</source>
        <translation>ε 是一個極小的數，用來代替為 0 的概似度，使其他證據仍然有作用。</translation>
    </message>
    <message>
        <source>Laplace</source>
        <translation>拉普拉斯</translation>
    </message>
    <message>
        <source>Laplace smoothing adds 1, or another small count, to the count of every value.</source>
        <translation>拉普拉斯平滑為每個值的次數加上 1，或另一個較小的數。</translation>
    </message>
    <message>
        <source>m-estimate</source>
        <translation>m 估計</translation>
    </message>
    <message>
        <source>The m-estimate adds m imaginary rows to each class, shared evenly among the values.</source>
        <translation>m 估計為每個類別加上 m 筆假想資料，平均分給各個值。</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均數</translation>
    </message>
    <message>
        <source>The mean μ is the sum of the numbers over how many there are.</source>
        <translation>平均數 μ 是各數之和除以個數。</translation>
    </message>
    <message>
        <source>Variance</source>
        <translation>變異數</translation>
    </message>
    <message>
        <source>The variance σ² is the sum of the squared distances from the mean, over n − 1 or n.</source>
        <translation>變異數 σ² 是各數與平均數之差的平方和，除以 n − 1 或 n。</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>標準差</translation>
    </message>
    <message>
        <source>The standard deviation σ is the square root of the variance.</source>
        <translation>標準差 σ 是變異數的平方根。</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>A density is the height of a bell curve. It is no probability, and can exceed 1.</source>
        <translation>密度是常態曲線的高度。它不是機率，可以大於 1。</translation>
    </message>
    <message>
        <source>The vocabulary is the list of all the different words in the training texts.</source>
        <translation>詞彙表是訓練文字中所有不同的詞。</translation>
    </message>
    <message>
        <source>Logarithm</source>
        <translation>對數</translation>
    </message>
    <message>
        <source>The logarithm of a product is the sum of its factors’ logarithms, which keeps tiny numbers in reach.</source>
        <translation>乘積的對數是各因子的對數之和，這樣極小的數也便於計算。</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>勝算</translation>
    </message>
    <message>
        <source>The odds of one class against another are the one’s probability over the other’s.</source>
        <translation>一個類別對另一個類別的勝算，是兩者機率之比。</translation>
    </message>
    <message>
        <source>Likelihood ratio</source>
        <translation>概似比</translation>
    </message>
    <message>
        <source>A likelihood ratio says how many times likelier the evidence is for one class than for another.</source>
        <translation>概似比表示證據在一個類別下出現的可能性是另一個類別下的幾倍。</translation>
    </message>
    <message>
        <source>A weight of evidence is the logarithm of a likelihood ratio. Weights add up.</source>
        <translation>證據權重是概似比的對數。權重可以相加。</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>風險</translation>
    </message>
    <message>
        <source>The risk of a choice is its expected loss: each loss times the posterior of its class, added up.</source>
        <translation>一個選擇的風險是它的期望損失：每項損失乘以其類別的事後機率，再相加。</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>A row is held out when the classifier learns without it, so that it is a fair test.</source>
        <translation>保留一筆資料，是指分類器學習時不用它，這樣用它測試才公平。</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>折</translation>
    </message>
    <message>
        <source>The folds are parts of the table. Each in turn is held out, and classified by the rest.</source>
        <translation>各折是表格的幾個部分。每一折輪流保留，由其餘部分來分類。</translation>
    </message>
    <message>
        <source>A confusion matrix counts the tested rows by their actual and their predicted class.</source>
        <translation>混淆矩陣依實際類別和預測類別統計受測的資料。</translation>
    </message>
    <message>
        <source>The accuracy is the share of the tested rows that were predicted right.</source>
        <translation>準確率是受測資料中預測正確的比例。</translation>
    </message>
    <message>
        <source>The precision of a class is the share that really have it, among the rows predicted to.</source>
        <translation>某類別的精確率，是被預測為它的資料中確實屬於它的比例。</translation>
    </message>
    <message>
        <source>The recall of a class is the share that were predicted to have it, among the rows that do.</source>
        <translation>某類別的召回率，是確實屬於它的資料中被預測為它的比例。</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>F1 is the harmonic mean of precision and recall. It is high only if both are.</source>
        <translation>F1 是精確率與召回率的調和平均。只有兩者都高，它才高。</translation>
    </message>
    <message>
        <source>The ROC curve shows the true against the false positives, as the threshold for saying “positive” falls.</source>
        <translation>ROC 曲線顯示：隨著判為「陽性」的門檻降低，真陽性與偽陽性如何變化。</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>父節點</translation>
    </message>
    <message>
        <source>A variable’s parents are those with an arc into it. Its table has a row for each setting of them.</source>
        <translation>變數的父節點是有邊指向它的那些變數。父節點的每種組合，在它的表中都有一列。</translation>
    </message>
    <message>
        <source>Hidden variable</source>
        <translation>隱藏變數</translation>
    </message>
    <message>
        <source>A hidden variable is neither observed nor asked about.</source>
        <translation>隱藏變數既沒有被觀測，也沒有被詢問。</translation>
    </message>
    <message>
        <source>Sum out</source>
        <translation>加總消去</translation>
    </message>
    <message>
        <source>To sum out a variable is to add up over all its states, so that it is gone from the factor.</source>
        <translation>加總消去一個變數，就是對它的所有狀態加總，使因子中不再有它。</translation>
    </message>
    <message>
        <source>Elimination</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Variable elimination sums out the hidden variables one by one, multiplying only the factors that have each.</source>
        <translation>變數消去法把隱藏變數逐一加總消去，每次只把含有該變數的因子相乘。</translation>
    </message>
    <message>
        <source>was %1</source>
        <extracomment>Under a number that has changed: &quot;was 72.7%&quot;</extracomment>
        <translation>原為 %1</translation>
    </message>
    <message>
        <source>“%1” is left out</source>
        <translation>去掉「%1」</translation>
    </message>
    <message>
        <source>“%1” is added</source>
        <translation>加入「%1」</translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <extracomment>%1 is a column&apos;s name</extracomment>
        <translation>%1，第 %2 筆</translation>
    </message>
    <message>
        <source>so far</source>
        <translation>至此</translation>
    </message>
    <message>
        <source>%1 of the case</source>
        <translation>案例的 %1</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of the %Ln row(s)</source>
        <translation>
            <numerusform>%Ln 筆中的 %L1 筆</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no scene %1 with a lesson in it.</source>
        <translation>沒有含教材的第 %1 個場景。</translation>
    </message>
    <message>
        <source>Page Down goes on, Esc stops, and ? lists the keys.</source>
        <translation>按 Page Down 繼續，Esc 停止，? 列出按鍵。</translation>
    </message>
    <message>
        <source>Probability and Bayes’ rule</source>
        <translation>機率與貝氏定理</translation>
    </message>
    <message>
        <source>A test comes back positive. How worried should you be?</source>
        <translation>檢驗結果是陽性。你該有多擔心？</translation>
    </message>
    <message>
        <source>- A probability is a share of the cases.</source>
        <translation>- 機率是所有情形中的一個比例。</translation>
    </message>
    <message>
        <source>- Evidence narrows the cases that count.</source>
        <translation>- 證據縮小了要考慮的情形。</translation>
    </message>
    <message>
        <source>- Bayes’ rule turns a condition round.</source>
        <translation>- 貝氏定理把條件反過來。</translation>
    </message>
    <message>
        <source>Ask for guesses now and write them down. The fourth scene answers the question.</source>
        <translation>現在請大家猜一猜，並記下來。第四個場景會回答這個問題。</translation>
    </message>
    <message>
        <source>From counts to Bayes’ rule</source>
        <translation>從次數到貝氏定理</translation>
    </message>
    <message>
        <source>Point at the frame in the table: it is the world that we divide by. Most mistakes come from dividing by the wrong one.</source>
        <translation>指出表中的方框：它就是當分母的那個世界。多數錯誤都出在用錯了分母。</translation>
    </message>
    <message>
        <source>The rule, and the names of its parts</source>
        <translation>定理及其各部分的名稱</translation>
    </message>
    <message>
        <source>- The prior P(H) is our belief before the evidence.</source>
        <translation>- 事前機率 P(H) 是看到證據之前的信念。</translation>
    </message>
    <message>
        <source>- The likelihood P(E | H) is how well H predicts it.</source>
        <translation>- 概似度 P(E | H) 是 H 對證據預測得有多好。</translation>
    </message>
    <message>
        <source>- The posterior P(H | E) is our belief afterwards.</source>
        <translation>- 事後機率 P(H | E) 是看到證據之後的信念。</translation>
    </message>
    <message>
        <source>H is a hypothesis and E the evidence. P(E) only makes the posteriors add up to 1.</source>
        <translation>H 是假設，E 是證據。P(E) 只是讓事後機率加起來等於 1。</translation>
    </message>
    <message>
        <source>Compare with the guesses. Many will have said 90%, which is the likelihood. The crowd convinces those whom the formula does not.</source>
        <translation>與大家的猜測比一比。很多人會說 90%，那其實是概似度。公式說服不了的人，人群圖可以說服。</translation>
    </message>
    <message>
        <source>A rarer illness</source>
        <translation>更罕見的疾病</translation>
    </message>
    <message>
        <source>The test is the same, and only the prior has changed. This is why rare illnesses are not screened for in everyone.</source>
        <translation>檢驗沒有變，只有事前機率變了。這就是罕見疾病不做全民篩檢的原因。</translation>
    </message>
    <message>
        <source>More than two hypotheses</source>
        <translation>不只兩個假設</translation>
    </message>
    <message>
        <source>Let them work in pairs. B is the most careful factory, and still the likeliest source.</source>
        <translation>讓學生兩人一組計算。B 廠最仔細，卻仍是最可能的來源。</translation>
    </message>
    <message>
        <source>A second test</source>
        <translation>第二次檢驗</translation>
    </message>
    <message>
        <source>We assume that the two tests err independently. The next lecture builds on just that assumption.</source>
        <translation>我們假設兩次檢驗出錯是彼此獨立的。下一堂課正是建立在這個假設之上。</translation>
    </message>
    <message>
        <source>What to take away</source>
        <translation>重點整理</translation>
    </message>
    <message>
        <source>- P(A | B) is not P(B | A).</source>
        <translation>- P(A | B) 不是 P(B | A)。</translation>
    </message>
    <message>
        <source>- Multiply prior by likelihood, and divide by the sum.</source>
        <translation>- 事前機率乘以概似度，再除以總和。</translation>
    </message>
    <message>
        <source>- One posterior is the next prior.</source>
        <translation>- 這一次的事後機率就是下一次的事前機率。</translation>
    </message>
    <message>
        <source>Next, under Examples: “Naive Bayes”.</source>
        <translation>下一堂課在「範例」中：「單純貝氏」。</translation>
    </message>
    <message>
        <source>For homework, set the taxis or Monty Hall from the examples.</source>
        <translation>作業可以指定範例中的計程車問題或三門問題。</translation>
    </message>
    <message>
        <source>We have a table of patients, and a new one walks in. Flu or cold?</source>
        <translation>我們有一張病人的表，現在來了一位新病人。是流感還是感冒？</translation>
    </message>
    <message>
        <source>The prior is easy to count. The likelihood of all the symptoms together is the trouble.</source>
        <translation>事前機率容易數出來。難的是所有症狀同時出現的概似度。</translation>
    </message>
    <message>
        <source>Ask how many rows it would take to see every combination of twenty symptoms. It is over a million.</source>
        <translation>問問要多少筆資料才能見到二十種症狀的每一種組合。答案是一百多萬。</translation>
    </message>
    <message>
        <source>Any joint probability can be taken one event at a time.</source>
        <translation>任何聯合機率都可以一個事件一個事件地算。</translation>
    </message>
    <message>
        <source>This is exact, but each factor is counted in fewer rows than the one before.</source>
        <translation>這是精確的，但每個因子可用的資料都比前一個少。</translation>
    </message>
    <message>
        <source>It is only the product rule of the last lecture, used again and again.</source>
        <translation>這只是反覆使用上一堂課的乘法法則。</translation>
    </message>
    <message>
        <source>The chain rule on five patients</source>
        <translation>五位病人的連鎖法則</translation>
    </message>
    <message>
        <source>Watch the denominators shrink. In the naive line they stay the size of the class.</source>
        <translation>注意分母越來越小。在單純的那一列裡，分母始終是該類別的筆數。</translation>
    </message>
    <message>
        <source>Once the class is known, one symptom says nothing about another.</source>
        <translation>一旦類別已知，一種症狀就不再提供另一種症狀的資訊。</translation>
    </message>
    <message>
        <source>It is seldom true, and often good enough.</source>
        <translation>它很少成立，卻常常夠用。</translation>
    </message>
    <message>
        <source>Stress “once the class is known”. Fever and cough do go together, because the illness causes both.</source>
        <translation>強調「一旦類別已知」。發燒和咳嗽確實常一起出現，因為兩者都由疾病引起。</translation>
    </message>
    <message>
        <source>Each class meets one count of zero, and ε keeps it alive. Both scores then have one ε, so it cancels. Click a cell to try a student’s suggestion; R puts it back.</source>
        <translation>每個類別都遇到一個為零的次數，ε 讓它不被排除。兩個得分各含一個 ε，所以正好約掉。點選儲存格可以試試學生的建議；按 R 還原。</translation>
    </message>
    <message>
        <source>Your turn: play tennis?</source>
        <translation>換你試試：打網球嗎？</translation>
    </message>
    <message>
        <source>Let the room call out each fraction before you click.</source>
        <translation>先讓全班說出每個分數，再按下一步。</translation>
    </message>
    <message>
        <source>Will the bus be late?</source>
        <translation>公車會誤點嗎？</translation>
    </message>
    <message>
        <source>Go through this quickly. It is the “before” of the next scene.</source>
        <translation>這裡快速帶過。它是下一個場景的「之前」。</translation>
    </message>
    <message>
        <source>The same evidence twice</source>
        <translation>同一個證據用兩次</translation>
    </message>
    <message>
        <source>The road is wet exactly when it rains, so we have learnt nothing new. Yet the classifier grows surer: this is the price of the assumption.</source>
        <translation>路面恰好在下雨時是濕的，所以我們沒有得到新資訊。分類器卻更有把握了：這就是假設的代價。</translation>
    </message>
    <message>
        <source>- Training is counting.</source>
        <translation>- 訓練就是計數。</translation>
    </message>
    <message>
        <source>- A score is the prior times one likelihood for each attribute.</source>
        <translation>- 得分是事前機率乘以每個屬性的一個概似度。</translation>
    </message>
    <message>
        <source>- Trust the decision more than its probability.</source>
        <translation>- 判定比它的機率更可信。</translation>
    </message>
    <message>
        <source>Next, under Examples: “Zeros, numbers and text”.</source>
        <translation>下一堂課在「範例」中：「零、數值與文字」。</translation>
    </message>
    <message>
        <source>For homework, export worksheets of the tennis table.</source>
        <translation>作業可以匯出網球表的學習單。</translation>
    </message>
    <message>
        <source>Zeros, numbers and text</source>
        <translation>零、數值與文字</translation>
    </message>
    <message>
        <source>Counting values breaks down in three ways.</source>
        <translation>對值計數，會在三種情形下失靈。</translation>
    </message>
    <message>
        <source>- A value that a class has never had.</source>
        <translation>- 某個類別從未有過的值。</translation>
    </message>
    <message>
        <source>- A measurement that never comes twice.</source>
        <translation>- 從不重複的測量值。</translation>
    </message>
    <message>
        <source>- A message, which is no single value at all.</source>
        <translation>- 一則訊息，它根本不是單一的值。</translation>
    </message>
    <message>
        <source>Only the likelihoods change today. The product and the decision stay as they were.</source>
        <translation>今天只有概似度會變。乘積和判定都和以前一樣。</translation>
    </message>
    <message>
        <source>Long, soft and sweet: everyone says banana. Keep an eye on the scores as the colour comes in.</source>
        <translation>長、軟、甜：人人都會說是香蕉。引入顏色時，注意看得分。</translation>
    </message>
    <message>
        <source>Laplace smoothing</source>
        <translation>拉普拉斯平滑</translation>
    </message>
    <message>
        <source>Pretend to have seen each of the V values once more.</source>
        <translation>假裝 V 個值中的每一個都多見過一次。</translation>
    </message>
    <message>
        <source>Of the class’s n rows, k have the value. With many rows the change is slight.</source>
        <translation>該類別的 n 筆資料中，有 k 筆是這個值。資料多時，改變很小。</translation>
    </message>
    <message>
        <source>Ask why V is added below. Without it the likelihoods would add up to more than 1.</source>
        <translation>問問分母為什麼要加 V。不加的話，各概似度之和會大於 1。</translation>
    </message>
    <message>
        <source>The same fruit, smoothed</source>
        <translation>同一個水果，平滑化之後</translation>
    </message>
    <message>
        <source>Every factor moves a little, and the zero moves enough.</source>
        <translation>每個因子都變了一點，而那個零變得夠多。</translation>
    </message>
    <message>
        <source>A number gets a bell curve</source>
        <translation>數值用常態曲線</translation>
    </message>
    <message>
        <source>Take each class’s mean μ and deviation σ, and read the height of its curve.</source>
        <translation>求出每個類別的平均數 μ 和標準差 σ，再讀出曲線的高度。</translation>
    </message>
    <message>
        <source>That is a density, and may exceed 1.</source>
        <translation>這是密度，可以大於 1。</translation>
    </message>
    <message>
        <source>The other way is to cut the numbers into ranges and count as before.</source>
        <translation>另一種辦法是把數值切成區間，再照常計數。</translation>
    </message>
    <message>
        <source>Weather in numbers</source>
        <translation>用數值表示的天氣</translation>
    </message>
    <message>
        <source>Temperature is worked in full, and humidity goes the same way. Densities and counts share one product.</source>
        <translation>溫度完整算一遍，濕度同理。密度和次數放在同一個乘積裡。</translation>
    </message>
    <message>
        <source>A message is a bag of words</source>
        <translation>訊息是一袋詞</translation>
    </message>
    <message>
        <source>Order is ignored, and a word that no message has is left out. Ask which way each word will push.</source>
        <translation>不考慮詞序，任何訊息都沒有的詞則略去。問問每個詞會偏向哪一邊。</translation>
    </message>
    <message>
        <source>- Smooth the counts, or one zero decides.</source>
        <translation>- 要對次數作平滑化，否則一個零就決定了結果。</translation>
    </message>
    <message>
        <source>- A number brings a density.</source>
        <translation>- 數值帶來一個密度。</translation>
    </message>
    <message>
        <source>- A text brings a factor for each word.</source>
        <translation>- 文字的每個詞帶來一個因子。</translation>
    </message>
    <message>
        <source>Next, under Examples: “Does it work?”.</source>
        <translation>下一堂課在「範例」中：「它管用嗎？」。</translation>
    </message>
    <message>
        <source>For homework, set “About China?” from the examples, by word counts and by word presence.</source>
        <translation>作業可以指定範例中的「與中國有關嗎？」，分別依詞頻和依詞是否出現來算。</translation>
    </message>
    <message>
        <source>Does it work?</source>
        <translation>它管用嗎？</translation>
    </message>
    <message>
        <source>A classifier has seen the answers to its own rows, so they are no fair test.</source>
        <translation>分類器看過訓練資料的答案，所以用它們測試並不公平。</translation>
    </message>
    <message>
        <source>- Hold some rows out, and learn from the rest.</source>
        <translation>- 保留一些資料，用其餘的資料學習。</translation>
    </message>
    <message>
        <source>- Count what it gets right, and how it goes wrong.</source>
        <translation>- 數一數它對了多少，又是怎麼錯的。</translation>
    </message>
    <message>
        <source>- Compare with doing nothing clever.</source>
        <translation>- 與不動腦筋的做法比一比。</translation>
    </message>
    <message>
        <source>Ask whether an exam made of the practice questions would be a fair one.</source>
        <translation>問問如果考題就是練習題，這場考試是否公平。</translation>
    </message>
    <message>
        <source>Leave one out</source>
        <translation>每次保留一筆</translation>
    </message>
    <message>
        <source>Fourteen rows are too few to learn much from, and the baseline shows it.</source>
        <translation>十四筆太少，學不到多少東西，基準說明了這一點。</translation>
    </message>
    <message>
        <source>Two ways to be wrong</source>
        <translation>兩種出錯的方式</translation>
    </message>
    <message>
        <source>- Precision: of the rows that we called C, how many are?</source>
        <translation>- 精確率：判為 C 的資料中，有多少真是 C？</translation>
    </message>
    <message>
        <source>- Recall: of the rows that are C, how many did we find?</source>
        <translation>- 召回率：真是 C 的資料中，找出了多少？</translation>
    </message>
    <message>
        <source>F1 is high only if precision p and recall r both are.</source>
        <translation>只有精確率 p 和召回率 r 都高，F1 才高。</translation>
    </message>
    <message>
        <source>A spam filter needs precision, and a screening test needs recall.</source>
        <translation>垃圾郵件過濾需要精確率，篩檢則需要召回率。</translation>
    </message>
    <message>
        <source>Precision divides by a column, and recall by a row. The ROC curve tries every threshold at once.</source>
        <translation>精確率除以一欄的合計，召回率除以一列的合計。ROC 曲線一次試遍所有門檻。</translation>
    </message>
    <message>
        <source>Folds hold out many rows at once, which is cheaper. Another seed deals them otherwise, and may give another accuracy.</source>
        <translation>分折一次保留許多筆，比較省事。換一個種子，分法就不同，準確率也可能不同。</translation>
    </message>
    <message>
        <source>Where it fails</source>
        <translation>它在哪裡失靈</translation>
    </message>
    <message>
        <source>The light is on when the switches differ, and neither says anything alone. No amount of data helps: the assumption itself is wrong.</source>
        <translation>兩個開關位置不同時燈才亮，單看哪一個都說明不了什麼。資料再多也沒用：錯的是假設本身。</translation>
    </message>
    <message>
        <source>- Test on rows that were held out.</source>
        <translation>- 用保留的資料來測試。</translation>
    </message>
    <message>
        <source>- Put the baseline beside every accuracy.</source>
        <translation>- 每個準確率旁邊都放上基準。</translation>
    </message>
    <message>
        <source>- When attributes matter only together, naive Bayes is blind.</source>
        <translation>- 屬性只有合在一起才有作用時，單純貝氏看不出來。</translation>
    </message>
    <message>
        <source>That last point leads on to Bayesian networks.</source>
        <translation>最後一點引出貝氏網路。</translation>
    </message>
    <message>
        <source>Its lessons are among the examples, with their sources.</source>
        <translation>其中的教材都在範例裡，並註有出處。</translation>
    </message>
    <message>
        <source>From a table of counts to a second test.</source>
        <translation>從一張次數表到第二次檢驗。</translation>
    </message>
    <message>
        <source>From the chain rule to the flu table and its ε.</source>
        <translation>從連鎖法則到流感表和它的 ε。</translation>
    </message>
    <message>
        <source>Smoothing, bell curves and a spam filter.</source>
        <translation>平滑化、常態曲線和垃圾郵件過濾。</translation>
    </message>
    <message>
        <source>Held-out rows, the baseline, precision and recall.</source>
        <translation>保留的資料、基準、精確率與召回率。</translation>
    </message>
    <message>
        <source>Lecture</source>
        <translation>課堂</translation>
    </message>
    <message>
        <source>A course, lecture by lecture</source>
        <translation>一門課，一堂接一堂</translation>
    </message>
    <message>
        <source>It has format version %1. Open it with a newer bayesboard.</source>
        <translation>它的格式版本是 %1。請用較新的 bayesboard 開啟。</translation>
    </message>
    <message>
        <source>Scene %1: %2</source>
        <extracomment>%2 is whole sentences</extracomment>
        <translation>第 %1 個場景：%2</translation>
    </message>
    <message>
        <source>The lecture cannot be read. %1</source>
        <extracomment>%1 is whole sentences</extracomment>
        <translation>無法讀取這份課堂。%1</translation>
    </message>
    <message>
        <source>A lecture can only be written as .bayes.</source>
        <translation>課堂只能寫成 .bayes。</translation>
    </message>
    <message>
        <source>A lecture may have at most %L1 scenes.</source>
        <translation>一份課堂最多可有 %L1 個場景。</translation>
    </message>
    <message>
        <source>Add a scene</source>
        <translation>新增場景</translation>
    </message>
    <message>
        <source>Change the scene</source>
        <translation>變更場景</translation>
    </message>
    <message>
        <source>Remove the scene</source>
        <translation>刪除場景</translation>
    </message>
    <message>
        <source>Move the scene</source>
        <translation>移動場景</translation>
    </message>
    <message>
        <source>Name the lecture</source>
        <translation>為課堂命名</translation>
    </message>
    <message>
        <source>Start another draft</source>
        <translation>另起草稿</translation>
    </message>
    <message>
        <source>actual \ predicted</source>
        <translation>實際 \ 預測</translation>
    </message>
    <message>
        <source>actual</source>
        <translation>實際</translation>
    </message>
    <message>
        <source>predicted</source>
        <translation>預測</translation>
    </message>
    <message>
        <source>fold</source>
        <translation>折</translation>
    </message>
    <message>
        <source>The wrong predictions are marked.</source>
        <translation>錯誤的預測已標出。</translation>
    </message>
    <message>
        <source>Test on rows that it has not seen</source>
        <translation>用它沒看過的資料測試</translation>
    </message>
    <message>
        <source>Is that good?</source>
        <translation>這算好嗎？</translation>
    </message>
    <message>
        <source>Scene %1 of %2</source>
        <translation>場景 %1/%2</translation>
    </message>
    <message>
        <source>Put the scene back</source>
        <translation>還原場景</translation>
    </message>
    <message>
        <source>Guess first</source>
        <translation>先猜一猜</translation>
    </message>
    <message>
        <source>What will this change do to the answer?</source>
        <translation>這個改變會讓答案怎麼變？</translation>
    </message>
    <message numerus="yes">
        <source>%1 is in %3 of the %Ln %2 text(s).</source>
        <translation>
            <numerusform>%2 的 %Ln 則文字中，有 %3 則含 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 makes up %3 of the %Ln %2 word(s).</source>
        <translation>
            <numerusform>%2 的 %Ln 個詞中，有 %3 個是 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>word</source>
        <translation>詞</translation>
    </message>
    <message>
        <source>The likelihood tables</source>
        <translation>概似度表</translation>
    </message>
    <message>
        <source>This is all that the classifier has learnt. Any other case only needs its values looked up here.</source>
        <translation>這就是分類器學到的全部。換一個案例，只需在這裡查出它的值。</translation>
    </message>
    <message>
        <source>Bring in “%1”</source>
        <translation>納入「%1」</translation>
    </message>
    <message>
        <source>Bring in the absent words</source>
        <translation>納入未出現的詞</translation>
    </message>
    <message>
        <source>A weight is the natural logarithm of a ratio. Weights add up, and the longest bar has the most say.</source>
        <translation>權重是比值的自然對數。權重可以相加，長條最長的影響最大。</translation>
    </message>
    <message>
        <source>In other tools</source>
        <translation>在其他工具中</translation>
    </message>
    <message>
        <source>Copy the Li&amp;kelihood Tables</source>
        <translation>複製概似度表(&amp;K)</translation>
    </message>
    <message>
        <source>Copy the Trainin&amp;g Table</source>
        <translation>複製訓練資料表(&amp;G)</translation>
    </message>
    <message>
        <source>Copy the Board as &amp;LaTeX</source>
        <translation>將板書複製為 &amp;LaTeX</translation>
    </message>
    <message>
        <source>The board was copied as LaTeX. It needs the amsmath package.</source>
        <translation>板書已複製為 LaTeX。它需要 amsmath 套件。</translation>
    </message>
    <message>
        <source>Copy the Board as Pict&amp;ure</source>
        <translation>將板書複製為圖片(&amp;U)</translation>
    </message>
    <message>
        <source>The board was copied as a picture.</source>
        <translation>板書已複製為圖片。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) were copied, as a table for a word processor.</source>
        <translation>
            <numerusform>已複製 %Ln 列，可作為表格貼到文書處理軟體。</numerusform>
        </translation>
    </message>
    <message>
        <source>slides</source>
        <comment>ends a file’s name</comment>
        <translation>投影片</translation>
    </message>
    <message>
        <source>Keep the edits that you made while presenting?</source>
        <translation>要保留簡報時所做的修改嗎？</translation>
    </message>
    <message>
        <source>&amp;Keep Them</source>
        <translation>保留(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Drop Them</source>
        <translation>不保留(&amp;D)</translation>
    </message>
    <message>
        <source>The draft has changes that are in no scene. Replace it?</source>
        <translation>草稿中有不在任何場景裡的修改。要取代它嗎？</translation>
    </message>
    <message>
        <source>This is the lecture’s draft. Add to Lecture makes a scene of it.</source>
        <translation>這是課堂的草稿。「加入課堂」會把它變成一個場景。</translation>
    </message>
    <message>
        <source>Save the Lecture</source>
        <translation>儲存課堂</translation>
    </message>
    <message>
        <source>Add to &amp;Lecture</source>
        <translation>加入課堂(&amp;L)</translation>
    </message>
    <message>
        <source>Add a Scene of &amp;Text…</source>
        <translation>新增文字場景(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Edit the Scene…</source>
        <translation>編輯場景(&amp;E)…</translation>
    </message>
    <message>
        <source>Show This &amp;Page in the Scene</source>
        <translation>在場景中顯示此頁(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Duplicate the Scene</source>
        <translation>複製場景(&amp;D)</translation>
    </message>
    <message>
        <source>Move It &amp;Up</source>
        <translation>上移(&amp;U)</translation>
    </message>
    <message>
        <source>Move It Dow&amp;n</source>
        <translation>下移(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Remove the Scene</source>
        <translation>刪除場景(&amp;R)</translation>
    </message>
    <message>
        <source>N&amp;ame the Lecture…</source>
        <translation>為課堂命名(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Close the Lecture</source>
        <translation>關閉課堂(&amp;C)</translation>
    </message>
    <message>
        <source>The name stands in the window and on exported slides.</source>
        <translation>名稱會顯示在視窗中，也是匯出的投影片的標題。</translation>
    </message>
    <message>
        <source>Add to Lecture</source>
        <translation>加入課堂</translation>
    </message>
    <message>
        <source>Edit the Scene…</source>
        <translation>編輯場景…</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>場景</translation>
    </message>
    <message>
        <source>Tick the steps to show. A caption takes the place of its step’s sentence.</source>
        <translation>勾選要顯示的步驟。說明文字會取代該步驟原有的句子。</translation>
    </message>
    <message>
        <source>A line that starts with $ is a formula, such as $P(A | B) = P(A, B)/P(B). One that starts with - is a point of a list.</source>
        <translation>以 $ 開頭的行是公式，例如 $P(A | B) = P(A, B)/P(B)。以 - 開頭的行是清單的一項。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Private notes</source>
        <translation>私人備忘</translation>
    </message>
    <message>
        <source>Tick at least one step.</source>
        <translation>請至少勾選一個步驟。</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>顯示</translation>
    </message>
    <message>
        <source>Ask first</source>
        <translation>先提問</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>說明文字</translation>
    </message>
    <message>
        <source>Leave out the &amp;theory, which an earlier scene has shown</source>
        <translation>略去前面場景已講過的理論(&amp;T)</translation>
    </message>
    <message>
        <source>Keep the numbers of the scene &amp;before beside this one’s</source>
        <translation>把上一個場景的數保留在旁邊(&amp;B)</translation>
    </message>
    <message>
        <source>Let the room &amp;guess first</source>
        <translation>先讓全班猜(&amp;G)</translation>
    </message>
    <message>
        <source>A change</source>
        <translation>前後對照</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>場景</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>草稿</translation>
    </message>
    <message>
        <source>A lesson that is in no scene yet. What you open comes here.</source>
        <translation>還不在任何場景中的教材。開啟的內容會放在這裡。</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Type a Value…</source>
        <translation>輸入值…</translation>
    </message>
    <message>
        <source>This is a scratch copy. Double-click a cell to change it. Page Down or Esc goes back to the slide.</source>
        <translation>這是暫時的副本。按兩下儲存格即可修改。按 Page Down 或 Esc 回到投影片。</translation>
    </message>
    <message>
        <source>Edit on the Page Itself</source>
        <translation>在頁面上編輯</translation>
    </message>
    <message>
        <source>Put the Scene Back</source>
        <translation>還原場景</translation>
    </message>
    <message>
        <source>Ask the Room First</source>
        <translation>先向全班提問</translation>
    </message>
    <message>
        <source>Show the Steps Left Out</source>
        <translation>顯示略去的步驟</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>畫筆</translation>
    </message>
    <message>
        <source>Highlighter</source>
        <translation>螢光筆</translation>
    </message>
    <message>
        <source>Erase the Marks</source>
        <translation>擦除筆跡</translation>
    </message>
    <message>
        <source>The Terms of This Step</source>
        <translation>本步驟的術語</translation>
    </message>
    <message>
        <source>Blank the Screen</source>
        <translation>螢幕變黑</translation>
    </message>
    <message>
        <source>List the Keys</source>
        <translation>列出按鍵</translation>
    </message>
    <message>
        <source>Stop Presenting</source>
        <translation>停止簡報</translation>
    </message>
    <message>
        <source>The scene’s first and last step</source>
        <translation>場景的第一步和最後一步</translation>
    </message>
    <message>
        <source>The next scene; the one before</source>
        <translation>下一個場景；上一個場景</translation>
    </message>
    <message>
        <source>Another page of this lesson</source>
        <translation>本教材的其他頁面</translation>
    </message>
    <message>
        <source>Change it, in a scratch copy</source>
        <translation>在暫時的副本中修改它</translation>
    </message>
    <message>
        <source>A click on a number</source>
        <translation>點選一個數</translation>
    </message>
    <message>
        <source>Light its rows</source>
        <translation>標出它的資料</translation>
    </message>
    <message>
        <source>Any other edit, on the page itself</source>
        <translation>其他修改，在頁面上進行</translation>
    </message>
    <message>
        <source>Put the scene back; undo one edit</source>
        <translation>還原場景；復原一次修改</translation>
    </message>
    <message>
        <source>Also show the steps that are left out</source>
        <translation>也顯示略去的步驟</translation>
    </message>
    <message>
        <source>Pen, highlighter, erase</source>
        <translation>畫筆、螢光筆、擦除</translation>
    </message>
    <message>
        <source>What the terms of this step mean</source>
        <translation>本步驟術語的意思</translation>
    </message>
    <message>
        <source>Swap two screens</source>
        <translation>交換兩個螢幕</translation>
    </message>
    <message>
        <source>Teacher’s View</source>
        <translation>教師檢視</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>備忘</translation>
    </message>
    <message>
        <source>This scene has no notes.</source>
        <translation>這個場景沒有備忘。</translation>
    </message>
    <message>
        <source>On the screen</source>
        <translation>目前畫面</translation>
    </message>
    <message>
        <source>S swaps the screens. ? lists the keys.</source>
        <translation>按 S 交換螢幕，按 ? 列出按鍵。</translation>
    </message>
    <message>
        <source>This is the end</source>
        <translation>已到結尾</translation>
    </message>
    <message>
        <source>%1  ·  %2 min</source>
        <extracomment>The time of day, and the minutes since presenting began</extracomment>
        <translation>%1  ·  %2 分鐘</translation>
    </message>
    <message>
        <source>Le&amp;cture</source>
        <translation>課堂(&amp;C)</translation>
    </message>
    <message>
        <source>Slides as %1…</source>
        <extracomment>%1 is a format, such as PDF</extracomment>
        <translation>投影片（%1）…</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>使用手冊(&amp;M)</translation>
    </message>
    <message>
        <source>Start from the Beginning</source>
        <translation>從頭開始</translation>
    </message>
    <message>
        <source>This is a finished example, in which a tiny ε stands in for a count of zero. New to all this?</source>
        <translation>這是一個算完的例子，其中用極小的 ε 代替為零的次數。第一次接觸這些內容？</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>使用手冊</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目錄</translation>
    </message>
    <message>
        <source>Edit while presenting</source>
        <translation>簡報時的修改</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>術語</translation>
    </message>
    <message>
        <source>Choose a value for the case. Until then only the priors count.</source>
        <translation>請為案例選擇值。在此之前只有事前機率有作用。</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>投影片</translation>
    </message>
    <message>
        <source>Use as Numbers</source>
        <translation>當作數值</translation>
    </message>
    <message>
        <source>“%1” holds only numbers, and each now counts as a category.</source>
        <translation>「%1」中全是數，而現在每個數都算作一個類別值。</translation>
    </message>
    <message>
        <source>+ column</source>
        <translation>+ 欄</translation>
    </message>
    <message>
        <source>The same case under other programs’ usual settings. Any † marks one that would itself give other figures here.</source>
        <translation>同一個案例，依其他程式的常用設定計算。標有 † 的程式在這裡自己會給出不同的數。</translation>
    </message>
    <message>
        <source>Writes the source, with the options applied, as a lesson, CSV, a workbook, ARFF or a network.</source>
        <translation>套用各選項後，把來源寫成教材、CSV、活頁簿、ARFF 或網路。</translation>
    </message>
    <message>
        <source>Sums out the variables that cannot matter too, rather than dropping them.</source>
        <translation>無關的變數也加總消去，而不是直接捨棄。</translation>
    </message>
    <message>
        <source>“%1” is a node of the kind “%2”. Only chance nodes with states and a full table are read.</source>
        <translation>「%1」是「%2」類型的節點。只能讀取有狀態和完整機率表的隨機節點。</translation>
    </message>
    <message>
        <source>A network’s file holds no numbers or texts, so these columns were left out: %1.</source>
        <translation>網路檔案無法儲存數值或文字，因此略去了這些欄：%1。</translation>
    </message>
    <message>
        <source>A network’s file holds decimals, so fractions such as 1/3 were rounded to about 16 digits.</source>
        <translation>網路檔案只儲存小數，因此 1/3 這樣的分數已四捨五入到約 16 位。</translation>
    </message>
    <message>
        <source>These cells reach past the table of “%1”. Copy only probabilities, and paste where the first belongs.</source>
        <translation>這些儲存格超出了「%1」的機率表。請只複製機率，並貼到第一個機率所在的位置。</translation>
    </message>
    <message>
        <source>This is the chain rule, with each variable given only its parents: that is what the arcs say.</source>
        <translation>這就是連鎖法則，只是每個變數只以其父節點為條件：這正是有向邊的含義。</translation>
    </message>
    <message>
        <source>Free parameters: %1 in the tables, against %2 in one joint table.</source>
        <translation>自由參數：各表共 %1 個，而一張聯合機率表要 %2 個。</translation>
    </message>
    <message>
        <source>Here nothing is dropped. A variable that cannot matter is summed out like any other, and gives just 1.</source>
        <translation>這裡不捨棄任何變數。無關的變數和其他變數一樣加總消去，結果恰好是 1。</translation>
    </message>
    <message>
        <source>&amp;Drop no variable</source>
        <translation>不捨棄任何變數(&amp;D)</translation>
    </message>
    <message>
        <source>aGrUM wrote this file, and may order its tables otherwise than GeNIe. Save the network as BIF there.</source>
        <translation>這個檔案由 aGrUM 寫出，其機率表的排列順序可能與 GeNIe 不同。請在 aGrUM 中把網路另存為 BIF。</translation>
    </message>
    <message>
        <source>Give only one of --method, --most-probable and --separated.</source>
        <translation>--method、--most-probable 和 --separated 只能給出一個。</translation>
    </message>
    <message>
        <source>Name two variables, each with --separated.</source>
        <translation>請指定兩個變數，各用一個 --separated。</translation>
    </message>
    <message>
        <source>The method “%1” does not take these variables of --ask.</source>
        <translation>方法「%1」不接受 --ask 給出的這些變數。</translation>
    </message>
    <message>
        <source>--samples and --seed go only with a --method that samples.</source>
        <translation>--samples 和 --seed 只能與抽樣的 --method 一起使用。</translation>
    </message>
    <message>
        <source>This needs a network with a graph of its own.</source>
        <translation>這需要一個自帶圖結構的網路。</translation>
    </message>
    <message>
        <source>Give --fit the name of a table.</source>
        <translation>請為 --fit 指定一個表格。</translation>
    </message>
    <message>
        <source>The variable to ask about. For a table, the class unless another is named. Repeatable.</source>
        <translation>要詢問的變數。對於表格，未指定時為類別。可重複。</translation>
    </message>
    <message>
        <source>One of %1.</source>
        <translation>%1 之一。</translation>
    </message>
    <message>
        <source>How many samples to draw.</source>
        <translation>抽取多少個樣本。</translation>
    </message>
    <message>
        <source>The same seed gives the same samples.</source>
        <translation>相同的亂數種子給出相同的樣本。</translation>
    </message>
    <message>
        <source>Finds the most probable explanation of the evidence.</source>
        <translation>找出證據的最可能解釋。</translation>
    </message>
    <message>
        <source>Give it twice, to test whether the evidence separates two variables.</source>
        <translation>給出兩次，以檢驗證據是否分離兩個變數。</translation>
    </message>
    <message>
        <source>Keeps the network’s graph, and counts its tables in this table.</source>
        <translation>保留網路的圖，並從這個表格統計各機率表。</translation>
    </message>
    <message>
        <source>A free parameter is an entry that can be chosen at will. The last of a row is not, since the row adds up to 1.</source>
        <translation>自由參數是可以任意選取的表項。每列的最後一項不是，因為一列之和為 1。</translation>
    </message>
    <message>
        <source>Collider</source>
        <translation>對撞</translation>
    </message>
    <message>
        <source>A collider is a variable where both arcs of a path point in. It blocks the path, unless it or a descendant is observed.</source>
        <translation>對撞是路徑上兩條邊都指向它的變數。除非它或它的後代被觀測，否則它阻斷這條路徑。</translation>
    </message>
    <message>
        <source>Markov blanket</source>
        <translation>馬可夫毯</translation>
    </message>
    <message>
        <source>A variable’s Markov blanket is its parents, its children and their other parents. Given these, it is independent of all the rest.</source>
        <translation>變數的馬可夫毯是它的父節點、子節點以及子節點的其他父節點。給定它們，該變數與其餘所有變數獨立。</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>樣本數</translation>
    </message>
    <message>
        <source>Enumeration would take %1 multiplications, and the limit is %L2. Elimination takes %L3.</source>
        <translation>窮舉需要 %1 次乘法，而上限是 %L2。消去只需 %L3 次。</translation>
    </message>
    <message>
        <source>The table has no column “%1” to count. Its columns are: %2.</source>
        <translation>表格中沒有可統計的欄「%1」。它的欄有：%2。</translation>
    </message>
    <message>
        <source>Row %1 has “%2” under “%3”, whose states are: %4.</source>
        <translation>第 %1 列的「%3」是「%2」，而它的狀態有：%4。</translation>
    </message>
    <message>
        <source>Nothing is observed yet: click a state in the graph to observe it.</source>
        <translation>還沒有任何觀測：點選圖中的狀態即可觀測它。</translation>
    </message>
    <message>
        <source>Tracing back needs tables of %L1 entries in all, and the limit is %L2. Observe more variables or remove arcs.</source>
        <translation>回溯共需要 %L1 個表項，而上限是 %L2。請觀測更多變數或刪除邊。</translation>
    </message>
    <message>
        <source>Variables that are asked about together may have at most %L1 settings. Ask about fewer.</source>
        <translation>一起詢問的變數最多可有 %L1 種取值組合。請少問幾個。</translation>
    </message>
    <message>
        <source>Ask about a variable that is not observed.</source>
        <translation>請詢問一個未被觀測的變數。</translation>
    </message>
    <message>
        <source>“%1” is a number or a text, which no random sample would match. Use likelihood weighting.</source>
        <translation>「%1」是數值或文字，隨機樣本不會與它相符。請使用概似加權。</translation>
    </message>
    <message>
        <source>No sample fits the evidence, so there is no estimate. The evidence is impossible, or too rare for so few samples.</source>
        <translation>沒有樣本符合證據，因此沒有估計值。證據不可能發生，或者對這麼少的樣本來說太罕見。</translation>
    </message>
    <message>
        <source>Zeros in the tables trap the sampler: changing one variable at a time, it cannot reach every possible state. So there is no estimate. Use likelihood weighting.</source>
        <translation>表中的零困住了抽樣：每次只改一個變數，無法到達所有可能的狀態。因此沒有估計值。請使用概似加權。</translation>
    </message>
    <message>
        <source>Zeros in the tables may trap the sampler, and they are too many to check. So there is no estimate. Use likelihood weighting.</source>
        <translation>表中的零可能困住抽樣，而它們多得無法檢查。因此沒有估計值。請使用概似加權。</translation>
    </message>
    <message>
        <source>Next, under Examples: “From naive Bayes to networks”.</source>
        <translation>下一堂課在「範例」中：「從單純貝氏到網路」。</translation>
    </message>
    <message>
        <source>From naive Bayes to networks</source>
        <translation>從單純貝氏到網路</translation>
    </message>
    <message>
        <source>Arcs, explaining away and d-separation.</source>
        <translation>邊、解釋消除與 d-分離。</translation>
    </message>
    <message>
        <source>Inference in networks</source>
        <translation>網路中的推論</translation>
    </message>
    <message>
        <source>Enumeration, elimination and the samplers.</source>
        <translation>窮舉、消去與各種抽樣。</translation>
    </message>
    <message>
        <source>Naive Bayes assumes one pattern of independence. A network lets us draw our own.</source>
        <translation>單純貝氏只假設一種獨立模式。網路讓我們畫出自己的模式。</translation>
    </message>
    <message>
        <source>- Each variable has a table, given its parents.</source>
        <translation>- 每個變數有一張以其父節點為條件的表。</translation>
    </message>
    <message>
        <source>Recall the two switches, where naive Bayes did no better than a coin.</source>
        <translation>回想兩個開關的例子，單純貝氏並不比拋硬幣強。</translation>
    </message>
    <message>
        <source>Naive Bayes is a network</source>
        <translation>單純貝氏就是一個網路</translation>
    </message>
    <message>
        <source>The class is the only parent of every attribute. Each switch alone says nothing, so it is a tie.</source>
        <translation>類別是每個屬性唯一的父節點。單看任何一個開關都沒有資訊，所以是平局。</translation>
    </message>
    <message>
        <source>One arc repairs it</source>
        <translation>一條邊就能修好</translation>
    </message>
    <message>
        <source>The second switch is now counted for each setting of the light and the first switch.</source>
        <translation>現在對燈和第一個開關的每種組合，分別統計第二個開關。</translation>
    </message>
    <message>
        <source>A network of causes</source>
        <translation>因果的網路</translation>
    </message>
    <message>
        <source>Let the room write the product from the graph. Then count: ten numbers do the work of thirty-one.</source>
        <translation>讓學生照著圖寫出乘積。然後數一數：十個數就代替了三十一個。</translation>
    </message>
    <message>
        <source>Explaining away</source>
        <translation>解釋消除</translation>
    </message>
    <message>
        <source>The radio reports an earthquake. That accounts for the alarm, and the burglar is no longer needed.</source>
        <translation>廣播報導了地震。警報有了解釋，就不再需要竊賊了。</translation>
    </message>
    <message>
        <source>Three ways to meet</source>
        <translation>三種相遇方式</translation>
    </message>
    <message>
        <source>- A chain A → B → C is blocked when B is observed.</source>
        <translation>- 鏈 A → B → C 在 B 被觀測時被阻斷。</translation>
    </message>
    <message>
        <source>- A fork A ← B → C is blocked when B is observed.</source>
        <translation>- 分叉 A ← B → C 在 B 被觀測時被阻斷。</translation>
    </message>
    <message>
        <source>- A collider A → B ← C is blocked unless B or a descendant is observed.</source>
        <translation>- 對撞 A → B ← C 被阻斷，除非 B 或其後代被觀測。</translation>
    </message>
    <message>
        <source>Two variables are independent if every path between them is blocked.</source>
        <translation>如果兩個變數之間的每條路徑都被阻斷，它們就獨立。</translation>
    </message>
    <message>
        <source>The collider is the odd one out, and it is what we just saw.</source>
        <translation>對撞與眾不同，它正是我們剛才看到的情形。</translation>
    </message>
    <message>
        <source>Independent or not?</source>
        <translation>是否獨立？</translation>
    </message>
    <message>
        <source>The clouds block the fork, but the wet grass opens the collider. Click Wet and take its state back.</source>
        <translation>多雲阻斷了分叉，但濕草地打通了對撞。點選 Wet，撤回它的狀態。</translation>
    </message>
    <message>
        <source>Most forget the children’s other parents. Ask before the third step who is missing.</source>
        <translation>多數人會忘記子節點的其他父節點。在第三步之前問問還缺誰。</translation>
    </message>
    <message>
        <source>- The graph is a factorisation, with far fewer numbers.</source>
        <translation>- 圖就是一種因子分解，所需的數少得多。</translation>
    </message>
    <message>
        <source>- Causes of one effect compete once it is seen.</source>
        <translation>- 結果一旦被看到，它的各個原因就相互競爭。</translation>
    </message>
    <message>
        <source>- Independence can be read from the graph alone.</source>
        <translation>- 只看圖就能讀出獨立性。</translation>
    </message>
    <message>
        <source>Next, under Examples: “Inference in networks”.</source>
        <translation>下一堂課在「範例」中：「網路中的推論」。</translation>
    </message>
    <message>
        <source>For homework, set tests of separation in the Asia network.</source>
        <translation>作業可以指定 Asia 網路中的分離檢驗。</translation>
    </message>
    <message>
        <source>Every question is a sum of products of the tables’ entries.</source>
        <translation>每個問題都是表項乘積之和。</translation>
    </message>
    <message>
        <source>- Enumeration adds them all up.</source>
        <translation>- 窮舉把它們全部加起來。</translation>
    </message>
    <message>
        <source>- Elimination saves work by moving the sums in.</source>
        <translation>- 消去把加總移到裡面，節省計算。</translation>
    </message>
    <message>
        <source>- Sampling estimates, where both are too slow.</source>
        <translation>- 兩者都太慢時，用抽樣來估計。</translation>
    </message>
    <message>
        <source>All the methods answer the same question, so their answers can be compared.</source>
        <translation>所有方法回答的是同一個問題，所以答案可以相互比較。</translation>
    </message>
    <message>
        <source>Enumeration</source>
        <translation>窮舉</translation>
    </message>
    <message>
        <source>Point at the two calls: the same product ends half of all the branches.</source>
        <translation>指著兩通電話：有一半的分支以同一個乘積結尾。</translation>
    </message>
    <message>
        <source>Variable elimination</source>
        <translation>變數消去</translation>
    </message>
    <message>
        <source>Only two moves are needed: multiply the factors that have a variable, and sum it out.</source>
        <translation>只需要兩個動作：把含有某變數的因子相乘，再加總消去它。</translation>
    </message>
    <message>
        <source>Most probable explanation</source>
        <translation>最可能解釋</translation>
    </message>
    <message>
        <source>The same two moves, with a maximum in place of the sum.</source>
        <translation>同樣的兩個動作，只是用最大值代替加總。</translation>
    </message>
    <message>
        <source>Rejection sampling</source>
        <translation>拒絕抽樣</translation>
    </message>
    <message>
        <source>Let the room say which state each random number picks.</source>
        <translation>讓學生說出每個亂數選中哪個狀態。</translation>
    </message>
    <message>
        <source>Rare evidence</source>
        <translation>罕見的證據</translation>
    </message>
    <message>
        <source>Both neighbours call on one day in five hundred, so nearly every sample is thrown away.</source>
        <translation>兩位鄰居都來電話，五百天裡才有一天，所以幾乎每個樣本都被丟棄。</translation>
    </message>
    <message>
        <source>Likelihood weighting</source>
        <translation>概似加權</translation>
    </message>
    <message>
        <source>No sample is thrown away, but a light one counts for little.</source>
        <translation>沒有樣本被丟棄，但權重小的樣本作用很小。</translation>
    </message>
    <message>
        <source>Gibbs sampling</source>
        <translation>吉布斯抽樣</translation>
    </message>
    <message>
        <source>Each draw looks at the Markov blanket alone. In the Asia network, zeros trap this sampler.</source>
        <translation>每次抽取只看馬可夫毯。在 Asia 網路中，零會困住這種抽樣。</translation>
    </message>
    <message>
        <source>- The largest factor decides what elimination costs.</source>
        <translation>- 最大的因子決定消去的代價。</translation>
    </message>
    <message>
        <source>- An estimate’s error halves with four times the samples.</source>
        <translation>- 樣本增至四倍，估計的誤差減半。</translation>
    </message>
    <message>
        <source>- Rare evidence wastes samples, and zeros can trap them.</source>
        <translation>- 罕見的證據浪費樣本，零可能困住抽樣。</translation>
    </message>
    <message>
        <source>For homework, set the burglar alarm in another order of elimination.</source>
        <translation>作業可以指定防盜警報，換一種消去順序。</translation>
    </message>
    <message>
        <source>Change the method</source>
        <translation>更改方法</translation>
    </message>
    <message>
        <source>Change the samples</source>
        <translation>更改樣本</translation>
    </message>
    <message>
        <source>Count the tables</source>
        <translation>統計機率表</translation>
    </message>
    <message>
        <source>Type the tables</source>
        <translation>輸入機率表</translation>
    </message>
    <message>
        <source>With the arcs of the Network page, %L1 of %L2 are right.</source>
        <translation>加上「網路」頁的邊後，%L2 個中有 %L1 個正確。</translation>
    </message>
    <message>
        <source>Every score has a count of 0 in it, so there is nothing to divide by. The more parents a variable has, the fewer rows each entry is counted in. Smoothing mends that.</source>
        <translation>每個得分都含有為 0 的次數，所以沒有可作除數的總和。變數的父節點越多，統計每個表項所用的列就越少。平滑可以解決這個問題。</translation>
    </message>
    <message>
        <source>Every variable is observed, so this is the joint probability of them all: one entry from each table, multiplied.</source>
        <translation>所有變數都已觀測，所以這是它們的聯合機率：從每張表各取一項相乘。</translation>
    </message>
    <message>
        <source>With every other variable summed out, what is left is the probability of the evidence.</source>
        <translation>加總消去其他所有變數後，剩下的就是證據的機率。</translation>
    </message>
    <message>
        <source>Probability of the evidence</source>
        <translation>證據的機率</translation>
    </message>
    <message>
        <source>All others stay as they are. A state of %1 scores its own entry times its children’s, and gets its share of the way from 0 to 1.</source>
        <translation>其他變數保持不變。%1 的每個狀態的得分是它自己的表項乘以子節點的表項，並按比例分得 0 到 1 之間的一段。</translation>
    </message>
    <message>
        <source>Each state of %1 gets a stretch from 0 to 1 as long as its probability. The random number u falls into one.</source>
        <translation>%1 的每個狀態在 0 到 1 之間分得一段，長度等於它的機率。亂數 u 落在其中一段。</translation>
    </message>
    <message>
        <source>The parents’ states pick the row of %1. The random number u falls into one state’s stretch.</source>
        <translation>父節點的狀態選定 %1 的一列。亂數 u 落在某個狀態的那一段。</translation>
    </message>
    <message>
        <source>That agrees with the evidence.</source>
        <translation>這與證據相符。</translation>
    </message>
    <message>
        <source>That contradicts the evidence, so the sample is rejected.</source>
        <translation>這與證據矛盾，所以樣本被拒絕。</translation>
    </message>
    <message>
        <source>The random number is not in that state’s stretch.</source>
        <translation>亂數不在該狀態的那一段。</translation>
    </message>
    <message>
        <source>Which state of %1 does u = %2 pick?</source>
        <translation>u = %2 選中 %1 的哪個狀態？</translation>
    </message>
    <message>
        <source>Lay the states’ probabilities end to end from 0, in their order.</source>
        <translation>從 0 開始，把各狀態的機率按順序首尾相接。</translation>
    </message>
    <message>
        <source>%1 is observed, so it is set and not drawn. The sample’s weight w is multiplied by how probable that was.</source>
        <translation>%1 已被觀測，所以直接設定而不抽取。樣本的權重 w 要乘以它的機率。</translation>
    </message>
    <message>
        <source>Multiply the entries of the observed variables, in the rows that the sample picks.</source>
        <translation>在樣本選定的列中，把已觀測變數的表項相乘。</translation>
    </message>
    <message>
        <source>What is this sample’s weight?</source>
        <translation>這個樣本的權重是多少？</translation>
    </message>
    <message>
        <source>Draw %1</source>
        <translation>抽取 %1</translation>
    </message>
    <message>
        <source>Weigh by %1</source>
        <translation>按 %1 加權</translation>
    </message>
    <message>
        <source>The factors that have %1 make a product of %2 entries. The new factor has all their other variables.</source>
        <translation>含有 %1 的因子相乘得到 %2 個表項。新因子含有它們的其他所有變數。</translation>
    </message>
    <message>
        <source>The tables are too many to write out.</source>
        <translation>表太多，無法一一寫出。</translation>
    </message>
    <message>
        <source>Take the best state of %1</source>
        <translation>取 %1 的最佳狀態</translation>
    </message>
    <message>
        <source>Now go back, from the last variable to the first. The states chosen so far pick a row, and the variable takes the state that won there.</source>
        <translation>現在從最後一個變數回到第一個。已選定的狀態確定一列，變數就取在該列勝出的狀態。</translation>
    </message>
    <message>
        <source>Another state has a larger entry in that row.</source>
        <translation>該列中另一個狀態的表項更大。</translation>
    </message>
    <message>
        <source>Which state does %1 have in the explanation?</source>
        <translation>在這個解釋中，%1 取哪個狀態？</translation>
    </message>
    <message>
        <source>Look back at the row where its maximum was taken.</source>
        <translation>回頭看取它的最大值時的那一列。</translation>
    </message>
    <message>
        <source>No other setting is more probable, but at least one is just as probable.</source>
        <translation>沒有更可能的組合，但至少還有一個同樣可能。</translation>
    </message>
    <message>
        <source>No other setting is as probable. A variable’s state in it need not be the one that is most probable by itself.</source>
        <translation>其他組合都沒有這麼可能。變數在其中的狀態，不一定是它單獨看時最可能的狀態。</translation>
    </message>
    <message>
        <source>Trace back</source>
        <translation>回溯</translation>
    </message>
    <message>
        <source>What it costs</source>
        <translation>計算代價</translation>
    </message>
    <message>
        <source>We go down the variables, parents first. One that is observed or asked about has its one state, and a hidden one branches into all of its own.</source>
        <translation>從父節點開始依次處理各變數。被觀測或被詢問的變數只取一個狀態，隱藏變數則分出它的所有狀態。</translation>
    </message>
    <message>
        <source>Multiply along each branch, and add the branches.</source>
        <translation>沿每個分支相乘，再把各分支相加。</translation>
    </message>
    <message>
        <source>Work from the leaves back to the root: multiply along each branch, and add where branches meet. Each fork gives a sum s.</source>
        <translation>從葉子算回根：沿每個分支相乘，在分支匯合處相加。每個分叉給出一個和 s。</translation>
    </message>
    <message>
        <source>The tree is too large to write out. These are its sums.</source>
        <translation>樹太大，無法寫出。這些是它的總和。</translation>
    </message>
    <message>
        <source>Enumeration works out the same products again in branch after branch. Elimination works out each once, and keeps it in a factor.</source>
        <translation>窮舉在一個個分支中反覆計算相同的乘積。消去只算一次，並把它存在因子裡。</translation>
    </message>
    <message>
        <source>So small a tree has little to repeat. Each further hidden variable multiplies its branches, and then elimination does far less.</source>
        <translation>這麼小的樹幾乎沒有重複。每多一個隱藏變數，分支就成倍增加，那時消去的計算少得多。</translation>
    </message>
    <message>
        <source>multiplications</source>
        <translation>乘法</translation>
    </message>
    <message>
        <source>additions</source>
        <translation>加法</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Sum over the hidden variables</source>
        <translation>對隱藏變數加總</translation>
    </message>
    <message>
        <source>The tree for %1</source>
        <translation>%1 的樹</translation>
    </message>
    <message>
        <source>The scores</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>exact: %1</source>
        <translation>精確值：%1</translation>
    </message>
    <message>
        <source>best</source>
        <extracomment>The most probable explanation, in a formula</extracomment>
        <translation>最佳解釋</translation>
    </message>
    <message>
        <source>none</source>
        <translation>無</translation>
    </message>
    <message>
        <source>One is missing. Take the variables of every factor that has %1.</source>
        <translation>少了一個。要取每個含有 %1 的因子的變數。</translation>
    </message>
    <message>
        <source>%1 is eliminated, so the new factor no longer has it.</source>
        <translation>%1 已被消去，所以新因子不再含有它。</translation>
    </message>
    <message>
        <source>%1 is in no factor together with %2.</source>
        <translation>沒有因子同時含有 %1 和 %2。</translation>
    </message>
    <message>
        <source>Eliminating %1 makes %2. Which variables does it have?</source>
        <translation>消去 %1 得到 %2。它含有哪些變數？</translation>
    </message>
    <message>
        <source>Gather the variables of the factors that have it, and leave it out.</source>
        <translation>把含有它的因子的變數合在一起，再去掉它。</translation>
    </message>
    <message>
        <source>You added the entries. An explanation takes one state, so keep only the largest.</source>
        <translation>你把表項相加了。一個解釋只取一個狀態，所以只保留最大的。</translation>
    </message>
    <message>
        <source>In each row we keep only the best state of %1. The new factor no longer has it, but we note which one it was.</source>
        <translation>每列只保留 %1 的最佳狀態。新因子不再含有它，但我們記下是哪個狀態。</translation>
    </message>
    <message>
        <source>Take the largest in the row.</source>
        <translation>取該列中最大的。</translation>
    </message>
    <message>
        <source>No variable is free now, so each factor that is left is just a number.</source>
        <translation>現在沒有自由變數了，所以剩下的每個因子只是一個數。</translation>
    </message>
    <message>
        <source>without %1</source>
        <translation>消去 %1 後</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>來自 %1</translation>
    </message>
    <message>
        <source>Prior sampling</source>
        <translation>事前抽樣</translation>
    </message>
    <message>
        <source>Factors without numbers</source>
        <translation>不帶數值的因子</translation>
    </message>
    <message>
        <source>d-separation</source>
        <translation>d-分離</translation>
    </message>
    <message>
        <source>The evidence stays fixed, and the other variables start in any states that are possible. One sample draws each of them anew, in turn.</source>
        <translation>證據保持固定，其他變數從任意可能的狀態開始。一個樣本依次重新抽取它們中的每一個。</translation>
    </message>
    <message>
        <source>Each sample is drawn in the same way. Only those that agree with the evidence are counted.</source>
        <translation>每個樣本都這樣抽取。只統計與證據相符的樣本。</translation>
    </message>
    <message>
        <source>Each sample is drawn in the same way, and given up as soon as it contradicts the evidence.</source>
        <translation>每個樣本都這樣抽取，一旦與證據矛盾就放棄。</translation>
    </message>
    <message>
        <source>Each sample is drawn in the same way. All agree with the evidence, and each counts by its weight.</source>
        <translation>每個樣本都這樣抽取。它們都與證據相符，各按自己的權重計入。</translation>
    </message>
    <message>
        <source>Each sample goes on from the one before, so neighbours are much alike. All of them are counted.</source>
        <translation>每個樣本都接著前一個，所以相鄰的樣本很相似。它們全部計入。</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>權重</translation>
    </message>
    <message>
        <source>All %1 samples count.</source>
        <translation>全部 %1 個樣本都計入。</translation>
    </message>
    <message>
        <source>With their unequal weights, the %1 samples are worth about %2 equal ones. Wasted: %3.</source>
        <translation>由於權重不等，這 %1 個樣本約相當於 %2 個等權樣本。浪費：%3。</translation>
    </message>
    <message>
        <source>Of %1 samples, %2 agree with the evidence. Wasted: %3.</source>
        <translation>%1 個樣本中有 %2 個與證據相符。浪費：%3。</translation>
    </message>
    <message>
        <source>Divide what these samples count by what all of them count.</source>
        <translation>用這些樣本計入的量除以全部樣本計入的量。</translation>
    </message>
    <message>
        <source>You divided by the number of samples drawn. Divide by what they count.</source>
        <translation>你除以了抽取的樣本數。應除以它們計入的量。</translation>
    </message>
    <message>
        <source>What is the estimate of %1?</source>
        <translation>%1 的估計值是多少？</translation>
    </message>
    <message>
        <source>The exact answer is %1.</source>
        <translation>精確答案是 %1。</translation>
    </message>
    <message>
        <source>A row with ε in it adds up to a little more than 1, and is scaled down to be drawn from.</source>
        <translation>含有 ε 的一列之和略大於 1，抽取時會按比例縮小。</translation>
    </message>
    <message>
        <source>Start anywhere</source>
        <translation>從任意狀態開始</translation>
    </message>
    <message>
        <source>The first samples</source>
        <translation>最初的幾個樣本</translation>
    </message>
    <message>
        <source>The estimate</source>
        <translation>估計值</translation>
    </message>
    <message>
        <source>chain</source>
        <translation>鏈</translation>
    </message>
    <message>
        <source>fork</source>
        <translation>分叉</translation>
    </message>
    <message>
        <source>collider</source>
        <translation>對撞</translation>
    </message>
    <message>
        <source>The path is open.</source>
        <translation>這條路徑是通的。</translation>
    </message>
    <message>
        <source>The path is blocked.</source>
        <translation>這條路徑被阻斷。</translation>
    </message>
    <message>
        <source>Is the path %1 open or blocked?</source>
        <translation>路徑 %1 是通的還是被阻斷？</translation>
    </message>
    <message>
        <source>Observing blocks a chain or a fork. A collider blocks unless it or a descendant is observed.</source>
        <translation>觀測會阻斷鏈或分叉。對撞則是阻斷的，除非它或其後代被觀測。</translation>
    </message>
    <message>
        <source>independent</source>
        <translation>獨立</translation>
    </message>
    <message>
        <source>not sure to be independent</source>
        <translation>不一定獨立</translation>
    </message>
    <message>
        <source>With nothing given, what does the graph say of %1 and %2?</source>
        <translation>不給定任何變數時，從圖看 %1 與 %2 的關係如何？</translation>
    </message>
    <message>
        <source>Given %3, what does the graph say of %1 and %2?</source>
        <translation>給定 %3，從圖看 %1 與 %2 的關係如何？</translation>
    </message>
    <message>
        <source>That would need an open path. Look at each one again.</source>
        <translation>那需要有一條通的路徑。請再逐條看看。</translation>
    </message>
    <message>
        <source>That would need every path to be blocked. Look at each one again.</source>
        <translation>那需要每條路徑都被阻斷。請再逐條看看。</translation>
    </message>
    <message>
        <source>They are independent if every path between them is blocked.</source>
        <translation>如果它們之間的每條路徑都被阻斷，它們就獨立。</translation>
    </message>
    <message>
        <source>One is missing. The blanket has the parents, the children and the children’s other parents.</source>
        <translation>少了一個。毯包括父節點、子節點以及子節點的其他父節點。</translation>
    </message>
    <message>
        <source>Once these are observed, every path from %1 to another variable is blocked. So a Gibbs sampler looks at them alone.</source>
        <translation>這些變數一旦被觀測，從 %1 到其他變數的每條路徑都被阻斷。所以吉布斯抽樣只看它們。</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>其餘變數</translation>
    </message>
    <message>
        <source>What is the Markov blanket of %1?</source>
        <translation>%1 的馬可夫毯是什麼？</translation>
    </message>
    <message>
        <source>That is more than it takes.</source>
        <translation>用不了這麼多。</translation>
    </message>
    <message>
        <source>Follow its arcs both ways, and then back up from its children.</source>
        <translation>沿它的邊向兩頭走，再從子節點往回走。</translation>
    </message>
    <message>
        <source>Does the graph make %1 and %2 independent, given what is observed? It does if every path between them is blocked, whichever way its arcs point.</source>
        <translation>給定已觀測的變數，圖能否保證 %1 與 %2 獨立？只要它們之間的每條路徑都被阻斷就能，無論邊指向哪裡。</translation>
    </message>
    <message>
        <source>Path %1</source>
        <translation>路徑 %1</translation>
    </message>
    <message>
        <source>Parents</source>
        <translation>父節點</translation>
    </message>
    <message>
        <source>The table of %1 is given its parents, so they tell about it.</source>
        <translation>%1 的表以它的父節點為條件，所以它們能提供關於它的資訊。</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>子節點</translation>
    </message>
    <message>
        <source>Its children’s tables are given %1, so they tell about it too.</source>
        <translation>子節點的表以 %1 為條件，所以它們也能提供關於它的資訊。</translation>
    </message>
    <message>
        <source>The children’s other parents</source>
        <translation>子節點的其他父節點</translation>
    </message>
    <message>
        <source>An observed child is an open collider: its other parents can explain %1 away.</source>
        <translation>被觀測的子節點是通的對撞：它的其他父節點可以取代 %1 作出解釋。</translation>
    </message>
    <message>
        <source>We ask which states of all the other variables, taken together, best explain the evidence e.</source>
        <translation>我們要問：其他所有變數合起來取哪些狀態，最能解釋證據 e。</translation>
    </message>
    <message>
        <source>We ask how probable the evidence e is: all that has been observed.</source>
        <translation>我們要問證據 e，即所有已觀測到的情況，機率有多大。</translation>
    </message>
    <message>
        <source>Every arc into %1 brings a condition.</source>
        <translation>指向 %1 的每條邊都帶來一個條件。</translation>
    </message>
    <message>
        <source>That turns arcs round. %1 is given its parents, whose arcs point at it.</source>
        <translation>這把邊的方向弄反了。%1 以它的父節點為條件，它們的邊指向它。</translation>
    </message>
    <message>
        <source>The chain rule allows that, but the graph says more: %1 is given only its parents.</source>
        <translation>鏈式法則允許這樣寫，但圖說得更多：%1 只以它的父節點為條件。</translation>
    </message>
    <message>
        <source>Which factor does %1 bring to the product?</source>
        <translation>%1 給乘積帶來哪個因子？</translation>
    </message>
    <message>
        <source>Look at the arcs that point at it.</source>
        <translation>看看指向它的邊。</translation>
    </message>
    <message>
        <source>free parameters</source>
        <translation>自由參數</translation>
    </message>
    <message>
        <source>A table has a row for each setting of the parents, and the last entry of a row follows from the others.</source>
        <translation>父節點的每種組合在表中佔一列，每列的最後一項可由其他項推出。</translation>
    </message>
    <message>
        <source>That counts every entry. A row adds up to 1, so its last entry is not free.</source>
        <translation>這數的是全部表項。一列之和為 1，所以最後一項不是自由的。</translation>
    </message>
    <message>
        <source>That is for one joint table. Count each variable’s own table, and add.</source>
        <translation>那是一張聯合機率表的個數。請分別數每個變數自己的表，再相加。</translation>
    </message>
    <message>
        <source>How many free parameters do the tables have?</source>
        <translation>這些表共有多少個自由參數？</translation>
    </message>
    <message>
        <source>A factor without the variable moves out of its maximum, so the variables can go one by one.</source>
        <translation>不含該變數的因子可以移到最大值之外，所以變數可以逐個消去。</translation>
    </message>
    <message>
        <source>A factor without the variable moves out of its sum, so the hidden variables can go one by one. Any order gives the same answer, but not with the same work.</source>
        <translation>不含該變數的因子可以移到加總之外，所以隱藏變數可以逐個消去。任何順序的答案都相同，但計算量不同。</translation>
    </message>
    <message>
        <source>Drawing the samples…</source>
        <translation>正在抽樣…</translation>
    </message>
    <message>
        <source>Click a state to observe it.</source>
        <translation>點選狀態即可觀測它。</translation>
    </message>
    <message>
        <source>Factors</source>
        <translation>因子</translation>
    </message>
    <message>
        <source>&amp;Names Only</source>
        <translation>只顯示名稱(&amp;N)</translation>
    </message>
    <message>
        <source>Give the &amp;Graph the Whole Page</source>
        <translation>讓圖佔滿整頁(&amp;G)</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>整頁</translation>
    </message>
    <message>
        <source>Give the graph the whole page</source>
        <translation>讓圖佔滿整頁</translation>
    </message>
    <message>
        <source>From the Table’s &amp;Columns</source>
        <translation>從表格的欄(&amp;C)</translation>
    </message>
    <message>
        <source>Count the Tables in the Ro&amp;ws</source>
        <translation>從各列統計機率表(&amp;W)</translation>
    </message>
    <message>
        <source>Count the Tables in a &amp;File…</source>
        <translation>從檔案統計機率表(&amp;F)…</translation>
    </message>
    <message>
        <source>Back to the &amp;Table’s Network</source>
        <translation>回到表格的網路(&amp;T)</translation>
    </message>
    <message>
        <source>Samples…</source>
        <translation>樣本…</translation>
    </message>
    <message>
        <source>Ask about more variables at once</source>
        <translation>同時詢問更多變數</translation>
    </message>
    <message>
        <source>and %1</source>
        <translation>另 %1 個</translation>
    </message>
    <message>
        <source>and</source>
        <comment>further variables</comment>
        <translation>以及</translation>
    </message>
    <message>
        <source>holds</source>
        <translation>成立</translation>
    </message>
    <message>
        <source>does not follow</source>
        <translation>推不出</translation>
    </message>
    <message>
        <source>%1 has none.</source>
        <translation>%1 沒有這樣的節點。</translation>
    </message>
    <message>
        <source>--%1 takes the numbers of blanks, such as 1-4,9, not “%2”.</source>
        <translation>--%1 需要空格的編號，如 1-4,9，而不是「%2」。</translation>
    </message>
    <message>
        <source>This format has its answers inside it, so leave out --answers.</source>
        <translation>這種格式本身帶有答案，請去掉 --answers。</translation>
    </message>
    <message>
        <source>A workbook holds the key, so add --answers.</source>
        <translation>工作簿儲存的是解答，請加上 --answers。</translation>
    </message>
    <message>
        <source>The teacher’s note goes only into the key, so add --answers.</source>
        <translation>教師備註只寫入解答，請加上 --answers。</translation>
    </message>
    <message>
        <source>Give either --variants or --students, not both.</source>
        <translation>--variants 和 --students 只能給出一個。</translation>
    </message>
    <message>
        <source>--separate needs --output, and is for the students’ sheets.</source>
        <translation>--separate 需要 --output，並且只用於學生的學習單。</translation>
    </message>
    <message>
        <source>Each scene has its own page. Choose one with --scene, or leave out --page.</source>
        <translation>每個場景有自己的頁面。請用 --scene 選擇一個，或去掉 --page。</translation>
    </message>
    <message>
        <source>The topic of a question: one of %1. Repeatable.</source>
        <translation>題目的主題：%1 之一。可重複。</translation>
    </message>
    <message>
        <source>What differs between the sheets: numbers (the default), case or nothing.</source>
        <translation>各份學習單的不同之處：numbers（預設）、case 或 nothing。</translation>
    </message>
    <message>
        <source>Ask only for these blanks, such as 1-4,9.</source>
        <translation>只考這些空格，如 1-4,9。</translation>
    </message>
    <message>
        <source>The points for some blanks, such as 5-6=2. Repeatable.</source>
        <translation>某些空格的分值，如 5-6=2。可重複。</translation>
    </message>
    <message>
        <source>A class list, with a student on each line. Each gets a sheet.</source>
        <translation>學生名單，每列一名學生。每人一份學習單。</translation>
    </message>
    <message>
        <source>Write a file for each sheet.</source>
        <translation>每份學習單寫成一個檔案。</translation>
    </message>
    <message>
        <source>The class list names no student. Put each on a line of its own.</source>
        <translation>名單中沒有學生。請每列寫一名。</translation>
    </message>
    <message>
        <source>Too few exercises make just this lesson’s point, such as its zeros or its tie. These share another.</source>
        <translation>恰好體現本教材要點（如其中的零或平局）的題目太少。這些題目有另一個共同的要點。</translation>
    </message>
    <message>
        <source>This lesson gives too few close contests, so some answers can be guessed without working.</source>
        <translation>這個教材很少給出勢均力敵的結果，所以有些答案不算也能猜到。</translation>
    </message>
    <message>
        <source>In exercises like this one some verdict is too rare for the sheets to have it as often as the others.</source>
        <translation>在這類題目中，某個結論太少見，無法讓它與其他結論出現得一樣多。</translation>
    </message>
    <message>
        <source>With numbers like these, a usual mistake sometimes gives the right answer to a blank, or nearly. The sheets have as few of those as could be found.</source>
        <translation>對於這樣的數字，常見錯誤有時會得出某個空格的正確答案，或與之很接近。學習單已儘量避免這種情況。</translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln different exercise(s) like this one could be found, not the %1 asked for. Ask for fewer sheets.</source>
        <translation>
            <numerusform>只找到 %Ln 道這樣的不同題目，而不是要求的 %1 道。請減少份數。</numerusform>
        </translation>
    </message>
    <message>
        <source>Student number</source>
        <translation>學號</translation>
    </message>
    <message>
        <source>Give fractions, or decimals with at least three significant digits.</source>
        <translation>請寫分數，或至少三位有效數字的小數。</translation>
    </message>
    <message>
        <source>The points are in square brackets. In all: %1.</source>
        <translation>方括號中是分值。總分：%1。</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>學生</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln 分</numerusform>
        </translation>
    </message>
    <message>
        <source>The class list has %L1 students, and a set may have at most %L2 sheets.</source>
        <translation>名單中有 %L1 名學生，而一套最多 %L2 份。</translation>
    </message>
    <message>
        <source>“%1” is left out. %2</source>
        <translation>已略去「%1」。%2</translation>
    </message>
    <message>
        <source>There is no blank %1. A sheet has %2.</source>
        <translation>沒有第 %1 個空格。每份共有 %2 個。</translation>
    </message>
    <message>
        <source>Choose at least one blank.</source>
        <translation>請至少選擇一個空格。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Give the answer</source>
        <translation>給出答案</translation>
    </message>
    <message>
        <source>Show the working</source>
        <translation>顯示解題過程</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Exercise %1 of %2</source>
        <translation>第 %1 題，共 %2 題</translation>
    </message>
    <message>
        <source>All done. Points for right answers at the first try: %1 of %2.</source>
        <translation>全部完成。一次答對的得分：%1，滿分 %2。</translation>
    </message>
    <message>
        <source>Type decimals with at least three significant digits, such as 0.222 or 2.67e-8. A fraction or a percentage is not read.</source>
        <translation>請輸入至少三位有效數字的小數，如 0.222 或 2.67e-8。不能用分數或百分數。</translation>
    </message>
    <message>
        <source>%1, variant %2</source>
        <translation>%1，第 %2 版</translation>
    </message>
    <message>
        <source>This page needs JavaScript.</source>
        <translation>本頁需要 JavaScript。</translation>
    </message>
    <message>
        <source>Another one</source>
        <translation>再來一題</translation>
    </message>
    <message>
        <source>This page is for practice: its answers are inside it. What you type stays in this browser, and is sent nowhere.</source>
        <translation>本頁僅供練習：答案就在頁面裡。你輸入的內容只留在這個瀏覽器中，不會發送到任何地方。</translation>
    </message>
    <message>
        <source>That is the logarithm to base 10. Take the natural one.</source>
        <translation>那是以 10 為底的對數。請取自然對數。</translation>
    </message>
    <message>
        <source>Likelihoods</source>
        <translation>概似</translation>
    </message>
    <message>
        <source>Draw one sample by this method: %1. Lay each variable’s probabilities end to end from 0, in the order of its table.</source>
        <translation>用這種方法抽取一個樣本：%1。從 0 開始，按表中的順序把每個變數的機率首尾相接。</translation>
    </message>
    <message>
        <source>Begin with these states:</source>
        <translation>從這些狀態開始：</translation>
    </message>
    <message>
        <source>This question is too large to work out by hand. Use fewer variables, or a method that needs no numbers.</source>
        <translation>這個問題太大，無法手算。請減少變數，或使用不需要數值的方法。</translation>
    </message>
    <message>
        <source>Ask for</source>
        <translation>考查內容</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>分值</translation>
    </message>
    <message>
        <source>The worksheets were written to “%1”, and the answer key to “%2” and “%3”.</source>
        <translation>學習單已寫入「%1」，解答已寫入「%2」和「%3」。</translation>
    </message>
    <message>
        <source>Each sheet has a problem of its own, as hard as the others. The same seed always gives the same sheets.</source>
        <translation>每份學習單各有一道難度相當的題目。相同的亂數種子總是給出相同的學習單。</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>題目</translation>
    </message>
    <message>
        <source>This page</source>
        <translation>本頁</translation>
    </message>
    <message>
        <source>Every page of this lesson</source>
        <translation>本教材的每一頁</translation>
    </message>
    <message>
        <source>The whole lecture</source>
        <translation>整堂課</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>變化</translation>
    </message>
    <message>
        <source>The numbers and the case</source>
        <translation>數字和案例</translation>
    </message>
    <message>
        <source>Same table, new case</source>
        <translation>表格不變，只換案例</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>不變</translation>
    </message>
    <message>
        <source>A file for each student</source>
        <translation>每名學生一個檔案</translation>
    </message>
    <message>
        <source>Blanks</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Paste names and numbers, one student on each line</source>
        <translation>貼上姓名和學號，每列一名學生</translation>
    </message>
    <message>
        <source>Class list</source>
        <translation>學生名單</translation>
    </message>
    <message>
        <source>A page that marks itself</source>
        <translation>自動批改的網頁</translation>
    </message>
    <message>
        <source>The first sheet</source>
        <translation>第一份學習單</translation>
    </message>
    <message>
        <source>Making the first sheet…</source>
        <translation>正在生成第一份…</translation>
    </message>
    <message>
        <source>“%1” has few variants, so some sheets share one.</source>
        <translation>「%1」的變化不多，因此有些學習單的這一題相同。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln factor(s)</source>
        <translation>
            <numerusform>%Ln 個因子</numerusform>
        </translation>
    </message>
    <message>
        <source>Attributes shown</source>
        <translation>顯示的屬性</translation>
    </message>
    <message>
        <source>See %1 --help.</source>
        <translation>請參閱 %1 --help。</translation>
    </message>
    <message>
        <source>How many different sheets to make. The default is 1, or 10 for practice.</source>
        <translation>要產生幾份不同的學習單。預設為 1，practice 格式為 10。</translation>
    </message>
</context>
</TS>
