#include "header.h"
static const int32_t num_class[] = {  1, };
int32_t get_num_target(void) {
return N_TARGET;
}
void get_num_class(int32_t* out) {
for (int i = 0; i < N_TARGET; ++i) {
out[i] = num_class[i];
}
}
int32_t get_num_feature(void) {
return 3;
}
const char* get_threshold_type(void) {
return "float64";
}
const char* get_leaf_output_type(void) {
return "float64";
}
void predict(union Entry* data, int pred_margin, double* result) {
unsigned int tmp;
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3169037848711014349) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1872703209519386569) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1269768849015236178) ) ) {
result[0] += 2.6381532898415303;
} else {
result[0] += 2.7870014787891937;
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.272030904889106806) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2288647517561912814) ) ) {
result[0] += 2.9370238463025795;
} else {
result[0] += 3.0361528531477204;
}
} else {
result[0] += 3.160843778322356;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4243252128362656195) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.361844137310981806) ) ) {
result[0] += 3.2827516819602267;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4051341563463211615) ) ) {
result[0] += 3.3925913926024482;
} else {
result[0] += 3.4692622595115115;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4636260569095612127) ) ) {
result[0] += 3.548815033885812;
} else {
result[0] += 3.617019509997408;
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1109743565320968767) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.03562263213098049858) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01266153808683157141) ) ) {
result[0] += -0.0967475622396984;
} else {
result[0] += -0.041971608981378514;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.05972652137279511192) ) ) {
result[0] += 0.012278599036579005;
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1014617681503296037) ) ) {
result[0] += 0.0818896481933007;
} else {
result[0] += 0.16415062137257078;
}
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2143841311335563937) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1708826571702957431) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1411290243268013278) ) ) {
result[0] += 0.19360944688110457;
} else {
result[0] += 0.2607867583454928;
}
} else {
result[0] += 0.3415952241144365;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2762508988380432684) ) ) {
result[0] += 0.4432891203443471;
} else {
result[0] += 0.4999758361205434;
}
}
}
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2996290773153305609) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1572458893060684482) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1028355285525322099) ) ) {
result[0] += -0.3188825199204412;
} else {
result[0] += -0.2573109290831946;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2070313468575477878) ) ) {
result[0] += -0.21193757918629857;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2465519532561302463) ) ) {
result[0] += -0.16177873862630876;
} else {
result[0] += -0.11793209955791234;
}
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3972497284412384588) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3390860706567764837) ) ) {
result[0] += -0.06732156541408735;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3842762112617493231) ) ) {
result[0] += -0.022677376647286602;
} else {
result[0] += 0.012642689325590057;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4399954825639725287) ) ) {
result[0] += 0.03598676159954928;
} else {
result[0] += 0.0877133969030661;
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1020924001932144304) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0420405305922031472) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01641799323260784496) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.002949026646092534499) ) ) {
result[0] += -0.12059114606531642;
} else {
result[0] += -0.10584294634196927;
}
} else {
result[0] += -0.08022393932135934;
}
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.06570968031883241134) ) ) {
result[0] += -0.04213336869099759;
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.08160455524921418624) ) ) {
result[0] += -0.011240132196670423;
} else {
result[0] += 0.015427291999069797;
}
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1680068001151085177) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1280010268092155734) ) ) {
result[0] += 0.045565584934644555;
} else {
result[0] += 0.08808864358988291;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2695569545030594427) ) ) {
result[0] += 0.13683234868539357;
} else {
result[0] += 0.1775871844263991;
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.119413897395133986) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.05098686926066876152) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.005915732588618994627) ) ) {
result[0] += -0.03913881593597175;
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02792790625244379391) ) ) {
result[0] += -0.021435565787804464;
} else {
result[0] += -0.0054947502024983155;
}
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.08900237083435059982) ) ) {
result[0] += 0.02274110514893528;
} else {
result[0] += 0.05873780922958051;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1981401741504669467) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1562976166605949679) ) ) {
result[0] += 0.08466009645198215;
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1924595832824707309) ) ) {
result[0] += 0.11125350001116749;
} else {
result[0] += 0.14755340875417458;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.24278207868337634) ) ) {
result[0] += 0.1601403882151798;
} else {
result[0] += 0.20050296260325742;
}
}
}
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2895190566778183539) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1572458893060684482) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.05299126356840134361) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.02367063704878092159) ) ) {
result[0] += -0.14552597072297926;
} else {
result[0] += -0.12956734342146511;
}
} else {
result[0] += -0.10713883234700029;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2185080274939537326) ) ) {
result[0] += -0.07959471686177454;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2554173469543457586) ) ) {
result[0] += -0.06318979176896128;
} else {
result[0] += -0.05024875668578719;
}
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.389344781637191828) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.345589905977249201) ) ) {
result[0] += -0.0271558216491903;
} else {
result[0] += -0.006517778614990227;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4826436489820480902) ) ) {
result[0] += 0.01644329730228896;
} else {
result[0] += 0.03635917374757056;
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.09263354539871217208) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03110960964113474239) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01008534850552678282) ) ) {
result[0] += -0.04827888243197826;
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.02662489097565412868) ) ) {
result[0] += -0.03952389164089165;
} else {
result[0] += -0.029884719778873015;
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.05400892719626427391) ) ) {
result[0] += -0.022458190918148685;
} else {
result[0] += -0.004500209403051498;
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1998810321092605868) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1414569914340973178) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1130105219781398912) ) ) {
result[0] += 0.013067522377640835;
} else {
result[0] += 0.027370829887437432;
}
} else {
result[0] += 0.04334792044487175;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2358832210302353183) ) ) {
result[0] += 0.05558316307842531;
} else {
result[0] += 0.07047685287943369;
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1282216608524322787) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.04210488684475422599) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.0008148809138219804656) ) ) {
result[0] += -0.015932448912318424;
} else {
result[0] += -0.008429904077642504;
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.07610600441694261031) ) ) {
result[0] += 0.0020383703838618497;
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1014617681503296037) ) ) {
result[0] += 0.028860871015871557;
} else {
result[0] += 0.016896556923511084;
}
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2303748875856399814) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1924595832824707309) ) ) {
result[0] += 0.04192313811474842;
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2143841311335563937) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2056015282869339267) ) ) {
result[0] += 0.05961218352948146;
} else {
result[0] += 0.08215025645913555;
}
} else {
result[0] += 0.04643658676236136;
}
}
} else {
result[0] += 0.0808418374047019;
}
}
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3340280354022980291) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1685970649123192111) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.08854551240801812606) ) ) {
result[0] += -0.05523401479925401;
} else {
result[0] += -0.0396337767363231;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2554173469543457586) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1872703209519386569) ) ) {
result[0] += -0.005520737814490034;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1973233744502067843) ) ) {
result[0] += -0.050148450830335395;
} else {
result[0] += -0.026316664909576886;
}
}
} else {
result[0] += -0.014594418867484306;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4162268340587616522) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3791540712118149359) ) ) {
result[0] += -0.006273945394860771;
} else {
result[0] += 0.004431919865721544;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4998327195644379217) ) ) {
result[0] += 0.008364751020349894;
} else {
result[0] += 0.014887865843935541;
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.07656663283705712753) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.02409046795219183315) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.006842278875410557661) ) ) {
result[0] += -0.02012794142844498;
} else {
result[0] += -0.0166663196677932;
}
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.05150099657475949028) ) ) {
result[0] += -0.010181652465841646;
} else {
result[0] += -0.004368468369387169;
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1472833007574081698) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1182868331670761247) ) ) {
result[0] += 0.004860378720395478;
} else {
result[0] += 0.012940236364093355;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2213837206363678256) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1680068001151085177) ) ) {
result[0] += 0.026705199013365002;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1812860071659088412) ) ) {
result[0] += 0.007530664090622714;
} else {
result[0] += 0.017122896253478143;
}
}
} else {
result[0] += 0.02794796227672106;
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1471103429794311801) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02247451711446047176) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01266153808683157141) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.004529367666691542539) ) ) {
result[0] += -0.0064212631196146645;
} else {
result[0] += -0.0010627183158582988;
}
} else {
result[0] += -0.013152101023272486;
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.07317725196480752425) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.05972652137279511192) ) ) {
result[0] += 0.002263457850862629;
} else {
result[0] += -0.00882006295474766;
}
} else {
result[0] += 0.009890872894471747;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2206231653690338412) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2143841311335563937) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1981401741504669467) ) ) {
result[0] += 0.019910350246485357;
} else {
result[0] += 0.03144901991442729;
}
} else {
result[0] += 0.010719515565300987;
}
} else {
result[0] += 0.03266581059392242;
}
}
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2939120680093765814) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1451144739985466281) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1269768849015236178) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1153068430721759935) ) ) {
result[0] += -0.021544642570368377;
} else {
result[0] += 0.009678987425719272;
}
} else {
result[0] += -0.04412434591919066;
}
} else {
result[0] += -0.010314122435564416;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3737537562847138006) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.361844137310981806) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.358965113759040888) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3169037848711014349) ) ) {
result[0] += 0.005991347737774609;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3263448774814606268) ) ) {
result[0] += -0.03246787910480108;
} else {
result[0] += -0.0036482663331080254;
}
}
} else {
result[0] += 0.025558953351624634;
}
} else {
result[0] += -0.02264251156902274;
}
} else {
result[0] += 0.005153367908931481;
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.09535256400704385238) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03395118378102780082) ) ) {
result[0] += -0.007402041786699525;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0420405305922031472) ) ) {
result[0] += 0.0032479595486952883;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.04776648432016373375) ) ) {
result[0] += -0.009380116598613004;
} else {
result[0] += -0.0010789024770795482;
}
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2105827406048774997) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1372208222746849338) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1280010268092155734) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.123669397085905089) ) ) {
result[0] += 0.004148321918232609;
} else {
result[0] += 0.014996307084636229;
}
} else {
result[0] += -0.00023303838643527188;
}
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1680068001151085177) ) ) {
result[0] += 0.00986474728515224;
} else {
result[0] += 0.004084033969388986;
}
}
} else {
result[0] += 0.011186824630732893;
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1282216608524322787) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.04459940642118454673) ) ) {
result[0] += -0.0025607938671943194;
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1014617681503296037) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.0842284746468067308) ) ) {
result[0] += 0.0014747163246310252;
} else {
result[0] += 0.011611418360574615;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1075472645461559434) ) ) {
result[0] += -0.007818020419643343;
} else {
result[0] += 0.0024258097323524184;
}
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2470730617642402926) ) ) {
result[0] += 0.008361649643867475;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2762508988380432684) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2630582898855209906) ) ) {
result[0] += 0.019599888101783428;
} else {
result[0] += 0.02986683830062975;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2938425689935684759) ) ) {
result[0] += 0.004266761618251675;
} else {
result[0] += 0.012960147333117783;
}
}
}
}
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3051988482475281317) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.03719115816056729057) ) ) {
result[0] += -0.013253534484575157;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.272030904889106806) ) ) {
result[0] += -0.0035483302196763836;
} else {
result[0] += -0.009003057354401964;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4938230216503143866) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3169037848711014349) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3108417242765427191) ) ) {
result[0] += 0.0002445210173937085;
} else {
result[0] += 0.02016163307841348;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3308614343404770453) ) ) {
result[0] += -0.01170889611199131;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4636260569095612127) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4505604356527329046) ) ) {
result[0] += -0.000539284139600043;
} else {
result[0] += 0.014411518960039229;
}
} else {
result[0] += -0.006922103701949637;
}
}
}
} else {
result[0] += 0.0029546405989711757;
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.07291243970394135909) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.008494895882904531306) ) ) {
result[0] += -0.0038091037588653875;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01641799323260784496) ) ) {
result[0] += 0.00016141201308796343;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.02120685111731291164) ) ) {
result[0] += -0.007175131094897866;
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.06570968031883241134) ) ) {
result[0] += -0.0011189293193818986;
} else {
result[0] += -0.004602917251811842;
}
}
}
}
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2970210462808609564) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2695569545030594427) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2518292367458344061) ) ) {
result[0] += 0.002263626939100176;
} else {
result[0] += 0.011032304580334513;
}
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2862868309020996649) ) ) {
result[0] += -0.005316485455749251;
} else {
result[0] += 0.0023956571343384863;
}
}
} else {
result[0] += 0.005449570142244878;
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1615737006068229953) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01922618132084608425) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01266153808683157141) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.009289446752518417186) ) ) {
result[0] += -0.001105105025463125;
} else {
result[0] += 0.005656386491376521;
}
} else {
result[0] += -0.006591146485236669;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.03562263213098049858) ) ) {
result[0] += 0.004872836482122754;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.04459940642118454673) ) ) {
result[0] += -0.00640026625560051;
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1411290243268013278) ) ) {
result[0] += 0.0017936427842927948;
} else {
result[0] += -0.003914625055819582;
}
}
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1708826571702957431) ) ) {
result[0] += 0.020592836607912824;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1776126474142074863) ) ) {
result[0] += -0.014490265457524482;
} else {
result[0] += 0.005469228626638287;
}
}
}
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2350918352603912631) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2288647517561912814) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2185080274939537326) ) ) {
result[0] += -0.003801248983450391;
} else {
result[0] += 0.015297680810260086;
}
} else {
result[0] += -0.02285235200597956;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.272030904889106806) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2554173469543457586) ) ) {
result[0] += 0.0006956665166071172;
} else {
result[0] += 0.023191601812953218;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2775530517101288397) ) ) {
result[0] += -0.02378786559928866;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2996290773153305609) ) ) {
result[0] += 0.0045734052690524045;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4886514544487000067) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4051341563463211615) ) ) {
result[0] += 0.0005439880244443947;
} else {
result[0] += -0.0020068386012206296;
}
} else {
result[0] += 0.0012141901643205207;
}
}
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.05973632819950581291) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.05400892719626427391) ) ) {
result[0] += -0.0011680737302641382;
} else {
result[0] += -0.0038437892543549427;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.06570968031883241134) ) ) {
result[0] += 0.005121183969550994;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.06800862029194833236) ) ) {
result[0] += -0.00639326138077465;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.13363547623157504) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1280010268092155734) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1182868331670761247) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1020924001932144304) ) ) {
result[0] += 0.0006956524541898953;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1071525551378727098) ) ) {
result[0] += -0.006894866986772383;
} else {
result[0] += 0.00036759112991774145;
}
}
} else {
result[0] += 0.004789431535990634;
}
} else {
result[0] += -0.00358418233893727;
}
} else {
result[0] += 0.0018669791439339962;
}
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.07042930647730828719) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.05972652137279511192) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.05603967793285847404) ) ) {
result[0] += -0.00044297561666137286;
} else {
result[0] += 0.008896823014339608;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.0622438956052064965) ) ) {
result[0] += -0.018561490565877067;
} else {
result[0] += -0.007322399319541132;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1471103429794311801) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1411290243268013278) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1349664553999901095) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1014617681503296037) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.09654311090707780318) ) ) {
result[0] += 0.001656371841511581;
} else {
result[0] += 0.010924308268427425;
}
} else {
result[0] += -0.0013334748834440322;
}
} else {
result[0] += 0.01466236919090575;
}
} else {
result[0] += -0.009347115364362252;
}
} else {
result[0] += 0.002230529832941114;
}
}
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3496771901845932562) ) ) {
result[0] += -0.0012460621619203407;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.361844137310981806) ) ) {
result[0] += 0.010106773625547677;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3667171746492386419) ) ) {
result[0] += -0.017816714405012226;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4051341563463211615) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4018690437078476507) ) ) {
result[0] += 0.0013002833112234398;
} else {
result[0] += 0.014187826977255577;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4100031852722168524) ) ) {
result[0] += -0.01984720196342096;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4243252128362656195) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4162268340587616522) ) ) {
result[0] += -0.0052734125143499115;
} else {
result[0] += 0.011820274157295821;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4312025159597397406) ) ) {
result[0] += -0.01690316187656101;
} else {
result[0] += 0.0005460111379498871;
}
}
}
}
}
}
}
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.01189761469140649015) ) ) {
result[0] += -0.005106186835149985;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1269768849015236178) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1153068430721759935) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1028355285525322099) ) ) {
result[0] += 0.0009566802233613317;
} else {
result[0] += -0.006342694090225763;
}
} else {
result[0] += 0.009181361895618525;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1451144739985466281) ) ) {
result[0] += -0.012394677593380669;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1872703209519386569) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1685970649123192111) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1572458893060684482) ) ) {
result[0] += 0.006040643302329171;
} else {
result[0] += -0.004585897185259;
}
} else {
result[0] += 0.01163202223298042;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1973233744502067843) ) ) {
result[0] += -0.00950317716151077;
} else {
result[0] += 0.00010448210827926208;
}
}
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.05796983465552330711) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.05400892719626427391) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.02887293696403503765) ) ) {
result[0] += -0.0007501030943850273;
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0420405305922031472) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03818270936608315208) ) ) {
result[0] += 0.00040310894394427724;
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03969408571720123985) ) ) {
result[0] += 0.0035400160597448835;
} else {
result[0] += 0.007583841503200789;
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.04514594376087189415) ) ) {
result[0] += -0.004780793053694064;
} else {
result[0] += -1.2951315515796541e-05;
}
}
}
} else {
result[0] += -0.0033730574523991286;
}
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.3094036728143692572) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2695569545030594427) ) ) {
result[0] += 0.0005644387017595237;
} else {
result[0] += -0.0015793051754876993;
}
} else {
result[0] += 0.0011966712568826697;
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1075472645461559434) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1014617681503296037) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.09392024576663972335) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.08900237083435059982) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.08097280561923982101) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.07610600441694261031) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.002138065174221992926) ) ) {
result[0] += -0.00027557840005164357;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.005915732588618994627) ) ) {
result[0] += 0.0032798049110953236;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.007131962804123760137) ) ) {
result[0] += -0.003760615722919618;
} else {
result[0] += 0.00019538784293080276;
}
}
}
} else {
result[0] += -0.0060836627973582256;
}
} else {
result[0] += 0.003622987848083379;
}
} else {
result[0] += -0.006372886022919292;
}
} else {
result[0] += 0.003895831399422604;
}
} else {
result[0] += -0.0034002198135459;
}
} else {
result[0] += 0.0010547423494990354;
}
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.07081393897533418136) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.05299126356840134361) ) ) {
result[0] += -0.000995422619383617;
} else {
result[0] += -0.004430549613992449;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1028355285525322099) ) ) {
result[0] += 0.003717419692384824;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3791540712118149359) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.361844137310981806) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3496771901845932562) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3390860706567764837) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3340280354022980291) ) ) {
result[0] += -0.00023355257268900664;
} else {
result[0] += 0.004484240905793309;
}
} else {
result[0] += -0.005138536763940567;
}
} else {
result[0] += 0.003940840638396871;
}
} else {
result[0] += -0.0037598225675597634;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3842762112617493231) ) ) {
result[0] += 0.007468614608696952;
} else {
result[0] += 0.00010680249956042196;
}
}
}
}
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01148399058729410345) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.002949026646092534499) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0009654813329689205777) ) ) {
result[0] += -0.0005591699144734542;
} else {
result[0] += 0.0021652408319356394;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.005216051591560245428) ) ) {
result[0] += -0.0033717784618802964;
} else {
result[0] += -0.0004990886602729298;
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01641799323260784496) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01494683139026165182) ) ) {
result[0] += 0.0011145744671736302;
} else {
result[0] += 0.004425052072509481;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01934665534645319332) ) ) {
result[0] += -0.0031955302374480576;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1089686304330825944) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1020924001932144304) ) ) {
result[0] += -5.546126597619261e-06;
} else {
result[0] += -0.0025559212097565056;
}
} else {
result[0] += 0.0004004615078782655;
}
}
}
}
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.003167911549098790126) ) ) {
result[0] += -0.002719836839313449;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3169037848711014349) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3108417242765427191) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2996290773153305609) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2895190566778183539) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.272030904889106806) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2554173469543457586) ) ) {
result[0] += -7.765020149251877e-05;
} else {
result[0] += 0.010319124696455453;
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2775530517101288397) ) ) {
result[0] += -0.008822600496333667;
} else {
result[0] += -0.000384916696377446;
}
}
} else {
result[0] += 0.004373355286267485;
}
} else {
result[0] += -0.0030354901096303834;
}
} else {
result[0] += 0.008457959251853801;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3263448774814606268) ) ) {
result[0] += -0.006943884480419198;
} else {
result[0] += -8.539992720118466e-06;
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2470730617642402926) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2143841311335563937) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2112301588058471957) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1708826571702957431) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1682348400354385654) ) ) {
result[0] += -7.836723801921515e-05;
} else {
result[0] += 0.010384192010755404;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1741643995046615878) ) ) {
result[0] += -0.009717161734806723;
} else {
result[0] += -0.0008601880052579377;
}
}
} else {
result[0] += 0.011095274851393345;
}
} else {
result[0] += -0.0031017707417148005;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2762508988380432684) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2723488807678223211) ) ) {
result[0] += 0.003990889070131196;
} else {
result[0] += 0.010019993252435725;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2850725203752518255) ) ) {
result[0] += -0.005747056607389822;
} else {
result[0] += 0.00040946091359833766;
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.08890400454401971297) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.08160455524921418624) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.078993663191795363) ) ) {
result[0] += -0.00010487542331554756;
} else {
result[0] += 0.0037209717369570024;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.08720117807388307052) ) ) {
result[0] += -0.007040329349992426;
} else {
result[0] += -0.0007710064391798561;
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1680068001151085177) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1568196564912796298) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.09263354539871217208) ) ) {
result[0] += 0.0029703449675346875;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.09535256400704385238) ) ) {
result[0] += -0.002731343847411604;
} else {
result[0] += 0.00024278719464443464;
}
}
} else {
result[0] += 0.005685170783975429;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.186604104936122922) ) ) {
result[0] += -0.0030608126984224943;
} else {
result[0] += 0.00016383570064701787;
}
}
}
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4205864816904068548) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4051341563463211615) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3972497284412384588) ) ) {
result[0] += -0.00022952037727042712;
} else {
result[0] += 0.004958725173280209;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4100031852722168524) ) ) {
result[0] += -0.00812094480932501;
} else {
result[0] += -0.0012660589293745329;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4243252128362656195) ) ) {
result[0] += 0.009431673821461525;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4312025159597397406) ) ) {
result[0] += -0.006884787159617511;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4636260569095612127) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4547525197267532904) ) ) {
result[0] += 0.0018305035229642004;
} else {
result[0] += 0.009597325221944503;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4691436886787415106) ) ) {
result[0] += -0.010234324076387566;
} else {
result[0] += 3.20311887546613e-05;
}
}
}
}
}
// Apply base_scores
result[0] += 0;
// Apply postprocessor
if (!pred_margin) { postprocess(result); }
}
void postprocess(double* result) {
// Do nothing
}
