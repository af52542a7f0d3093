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
return 2;
}
const char* get_threshold_type(void) {
return "float64";
}
const char* get_leaf_output_type(void) {
return "float64";
}
void predict(union Entry* data, int pred_margin, double* result) {
unsigned int tmp;
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1073614843189716478) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02793206088244915355) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01074839895591139967) ) ) {
result[0] += -0.028450881598780176;
} else {
result[0] += -0.06985464740925335;
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.05914979428052902916) ) ) {
result[0] += -0.12483769334380443;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.08228408917784692245) ) ) {
result[0] += -0.1857965734067428;
} else {
result[0] += -0.24127849788810574;
}
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2054265663027763644) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1593996286392212192) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1363044306635856906) ) ) {
result[0] += -0.31897487783280326;
} else {
result[0] += -0.36630312907404294;
}
} else {
result[0] += -0.4422459107630562;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2514122575521469671) ) ) {
result[0] += -0.5314994401336968;
} else {
result[0] += -0.6309154388039863;
}
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3321685940027237494) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1142386719584465166) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.03396459668874741294) ) ) {
result[0] += 0.1013317971445223;
} else {
result[0] += 0.06523783341393417;
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2133477851748466769) ) ) {
result[0] += 0.005926458947450767;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.275672182440757807) ) ) {
result[0] += -0.04836604095684154;
} else {
result[0] += -0.09404716261541554;
}
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.5632229149341584362) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4528038650751114447) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3957650512456894476) ) ) {
result[0] += -0.13274486756750514;
} else {
result[0] += -0.17582723038122716;
}
} else {
result[0] += -0.24158205404514216;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.6729570627212525524) ) ) {
result[0] += -0.32151116785483125;
} else {
result[0] += -0.40268306695319733;
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1229174621403217454) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.04182148166000843742) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.005205695750191808614) ) ) {
result[0] += 0.036866504327951695;
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02021317556500435222) ) ) {
result[0] += 0.023994755242598892;
} else {
result[0] += 0.010432468761078782;
}
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.08773728087544442611) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.069017495959997191) ) ) {
result[0] += -0.015679454189097466;
} else {
result[0] += -0.035037694728342623;
}
} else {
result[0] += -0.0593136153782059;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1983005180954933444) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1721951067447662631) ) ) {
result[0] += -0.09600382924216602;
} else {
result[0] += -0.1299715467464135;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2318482920527458468) ) ) {
result[0] += -0.16129947727046362;
} else {
result[0] += -0.20141877982928996;
}
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3163051456212997992) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.07939399778842927413) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.01345058996230364019) ) ) {
result[0] += 0.042879676394554624;
} else {
result[0] += 0.03236339119811431;
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1764170601963997165) ) ) {
result[0] += 0.010626034446953642;
} else {
result[0] += -0.021184555815829727;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.5195679664611817516) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4220049977302551825) ) ) {
result[0] += -0.053150366316704355;
} else {
result[0] += -0.07917952510229063;
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.7604546844959260143) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.6225700080394745983) ) ) {
result[0] += -0.11538418358852259;
} else {
result[0] += -0.14045447457139773;
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.883790820837020985) ) ) {
result[0] += -0.15859122215597718;
} else {
result[0] += -0.18265235804354965;
}
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1297606080770492831) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.04608001559972763755) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.001002395758405328014) ) ) {
result[0] += 0.01480697128234727;
} else {
result[0] += 0.007463569215762947;
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.09693790227174760299) ) ) {
result[0] += -0.012677879836446663;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1073614843189716478) ) ) {
result[0] += -0.03517919277420748;
} else {
result[0] += -0.01940248741759439;
}
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.192318230867385892) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1493450030684471408) ) ) {
result[0] += -0.0322152379517089;
} else {
result[0] += -0.04625358733969105;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2944204956293106634) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2176380008459091464) ) ) {
result[0] += -0.06257347112091688;
} else {
result[0] += -0.07288126187412056;
}
} else {
result[0] += -0.08116518855094909;
}
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.355228081345558222) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1417517364025116244) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.0560950003564357827) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.004061051411554218206) ) ) {
result[0] += 0.018493509163638407;
} else {
result[0] += 0.01450487870202463;
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1142386719584465166) ) ) {
result[0] += 0.0034823777124609705;
} else {
result[0] += 0.014885592340550282;
}
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2498514875769615451) ) ) {
result[0] += -0.003878449058899851;
} else {
result[0] += -0.014420795438369379;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.5981110632419587292) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4986889958381653387) ) ) {
result[0] += -0.02655358455885413;
} else {
result[0] += -0.04435150462443569;
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.84936317801475536) ) ) {
result[0] += -0.05722616199053524;
} else {
result[0] += -0.07262927050465968;
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1179799474775791307) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.03627222403883934715) ) ) {
result[0] += 0.005746465876775703;
} else {
result[0] += -0.005397983883911577;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1797090321779251376) ) ) {
result[0] += -0.014902678555472816;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2264653891324997226) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2054265663027763644) ) ) {
result[0] += -0.03819270341033206;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2123594284057617465) ) ) {
result[0] += -0.008539557582631327;
} else {
result[0] += -0.021079605548647636;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2514122575521469671) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.245445325970649747) ) ) {
result[0] += -0.040165559211745853;
} else {
result[0] += -0.059218624979257575;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.276498988270759638) ) ) {
result[0] += -0.017227754597802358;
} else {
result[0] += -0.031906406867266555;
}
}
}
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3723271042108536322) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.06815893203020097213) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.03396459668874741294) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.02281500026583671917) ) ) {
result[0] += 0.0065583748156784714;
} else {
result[0] += -0.000578876339024253;
}
} else {
result[0] += 0.009924192045693765;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1546999961137771884) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1142386719584465166) ) ) {
result[0] += -0.0017909538649370997;
} else {
result[0] += 0.005723978989677742;
}
} else {
result[0] += -0.0037214988060734508;
}
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.6502608656883240856) ) ) {
result[0] += -0.014399677628812576;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.6729570627212525524) ) ) {
result[0] += -0.04365974762341351;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.6892388761043549694) ) ) {
result[0] += -0.004405729208933395;
} else {
result[0] += -0.027065882949118773;
}
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1453385502099991122) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.002312829019501805739) ) ) {
result[0] += 0.0024686663780908854;
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.07306636124849320846) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.05914979428052902916) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.05197933875024319389) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02793206088244915355) ) ) {
result[0] += -0.0020684758182428534;
} else {
result[0] += 0.002975452381574378;
}
} else {
result[0] += -0.013153307363436876;
}
} else {
result[0] += 0.004757945861097943;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.08228408917784692245) ) ) {
result[0] += -0.013280950261521086;
} else {
result[0] += -0.0022124430368280143;
}
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.192318230867385892) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1593996286392212192) ) ) {
result[0] += -0.013994560015878925;
} else {
result[0] += -0.003573923808504185;
}
} else {
result[0] += -0.012486115310904669;
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4779448509216309149) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.09158680215477944808) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.00704443734139204112) ) ) {
result[0] += 0.0033513445700727685;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.03396459668874741294) ) ) {
result[0] += 0.0008231332950999153;
} else {
result[0] += 0.003627014399650373;
}
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4528038650751114447) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4398799985647202093) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1142386719584465166) ) ) {
result[0] += -0.005298891388033034;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1276710703969002048) ) ) {
result[0] += 0.006765018955928238;
} else {
result[0] += -0.0016584395377818883;
}
}
} else {
result[0] += -0.014756401798191975;
}
} else {
result[0] += 0.012491221877649358;
}
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.9553650021553040661) ) ) {
result[0] += -0.008938081749736601;
} else {
result[0] += -0.017601254119052865;
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.09132543578743936019) ) ) {
result[0] += 0.0008687270494990689;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2176380008459091464) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2054265663027763644) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.192318230867385892) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1073614843189716478) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1044991686940193315) ) ) {
result[0] += -0.00453584604749606;
} else {
result[0] += -0.016861628137961764;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1179799474775791307) ) ) {
result[0] += 0.006875991373855963;
} else {
result[0] += -0.0027136432940821583;
}
}
} else {
result[0] += -0.011438630290875404;
}
} else {
result[0] += 0.0031776521959948436;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2514122575521469671) ) ) {
result[0] += -0.011314990699320333;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2599430829286575872) ) ) {
result[0] += 0.007690185345709323;
} else {
result[0] += -0.00496323161454366;
}
}
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.256899863481521662) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2133477851748466769) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1963559091091156283) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.04604881443083286979) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.03396459668874741294) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.02821499947458505977) ) ) {
result[0] += 0.0011092684625226663;
} else {
result[0] += -0.0024640281989634057;
}
} else {
result[0] += 0.005974100412820776;
}
} else {
result[0] += -0.00023784490812806908;
}
} else {
result[0] += -0.008787889485341756;
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2338041961193084994) ) ) {
result[0] += 0.010309072641386459;
} else {
result[0] += -2.7404376837694144e-05;
}
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.7877696454524995007) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.275672182440757807) ) ) {
result[0] += -0.007888076223081531;
} else {
result[0] += -0.0017489197634984865;
}
} else {
result[0] += -0.006216232768742794;
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01750750467181206096) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01074839895591139967) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.007514204131439329061) ) ) {
result[0] += 0.000461153983726086;
} else {
result[0] += -0.004829103988237674;
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01524772448465228254) ) ) {
result[0] += 0.010383148614702553;
} else {
result[0] += 0.002181609323927071;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02793206088244915355) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02462150715291500438) ) ) {
result[0] += -0.0029657569125239197;
} else {
result[0] += -0.011490569828456499;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.03076881635934114803) ) ) {
result[0] += 0.010665708668989717;
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2856932282447815497) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.05914979428052902916) ) ) {
result[0] += -0.0030248763107232185;
} else {
result[0] += -0.000703891806762449;
}
} else {
result[0] += -0.0022568073862414342;
}
}
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.541062772274017445) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.001960563007742166953) ) ) {
result[0] += 0.0011575419483334166;
} else {
result[0] += 0.00013480126637540867;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.5632229149341584362) ) ) {
result[0] += -0.017182142592847664;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.5981110632419587292) ) ) {
result[0] += 0.009602704937265413;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.6729570627212525524) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.6502608656883240856) ) ) {
result[0] += -0.0028137101736181442;
} else {
result[0] += -0.011261019469871755;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.718365013599395863) ) ) {
result[0] += 0.0038078253680162836;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.9695699512958527722) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.883790820837020985) ) ) {
result[0] += -0.002909994800530501;
} else {
result[0] += -0.00044679356346082765;
}
} else {
result[0] += -0.0055011714573656376;
}
}
}
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.06489548459649087386) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.05914979428052902916) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.05624399706721306541) ) ) {
result[0] += 0.00016476870221684617;
} else {
result[0] += -0.00883533861420941;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.06182735227048397758) ) ) {
result[0] += 0.011188796634918877;
} else {
result[0] += 0.005211598122592217;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.08228408917784692245) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.0772654972970485826) ) ) {
result[0] += -0.0029423956493466563;
} else {
result[0] += -0.010222748294472695;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.09132543578743936019) ) ) {
result[0] += 0.00477972001821904;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1073614843189716478) ) ) {
result[0] += -0.002795516389332695;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1114796698093414445) ) ) {
result[0] += 0.006696792465592013;
} else {
result[0] += -0.000828217252217141;
}
}
}
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3723271042108536322) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3321685940027237494) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3004651367664337713) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.275672182440757807) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.268082305788993891) ) ) {
result[0] += 0.00017053586945357175;
} else {
result[0] += -0.0059241925964930225;
}
} else {
result[0] += 0.005109022805325886;
}
} else {
result[0] += -0.004360483123180105;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.355228081345558222) ) ) {
result[0] += 0.009575635881062932;
} else {
result[0] += 0.0011768941942078527;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3957650512456894476) ) ) {
result[0] += -0.006647124349389989;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4063260555267334539) ) ) {
result[0] += 0.005297189500182866;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4528038650751114447) ) ) {
result[0] += -0.0030774522966129014;
} else {
result[0] += -0.0004546647163199455;
}
}
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.9159310758113862194) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.883790820837020985) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.8160232603549958386) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.04266858100891113975) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.03396459668874741294) ) ) {
result[0] += 3.549879951337884e-05;
} else {
result[0] += 0.0030288195691797917;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.07939399778842927413) ) ) {
result[0] += -0.0014432995760289766;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.09834428504109384017) ) ) {
result[0] += 0.0028869514961715917;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1142386719584465166) ) ) {
result[0] += -0.004555549251437339;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.123315896838903441) ) ) {
result[0] += 0.005164428771867086;
} else {
result[0] += 2.0447591180090103e-05;
}
}
}
}
}
} else {
result[0] += -0.0028359098085302186;
}
} else {
result[0] += 0.004591065907823997;
}
} else {
result[0] += -0.0020453813155764515;
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1760496944189071933) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1721951067447662631) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1547211781144142428) ) ) {
result[0] += 7.700819071783781e-05;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1593996286392212192) ) ) {
result[0] += -0.011619237672642502;
} else {
result[0] += 0.002420090580417309;
}
}
} else {
result[0] += 0.007027549879839185;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2054265663027763644) ) ) {
result[0] += -0.0035393917951302813;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2155539616942405978) ) ) {
result[0] += 0.00345758069339005;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2514122575521469671) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.245445325970649747) ) ) {
result[0] += -0.00165520033431676;
} else {
result[0] += -0.010026318393647671;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2856932282447815497) ) ) {
result[0] += 0.002843086796317468;
} else {
result[0] += -0.00043606411603992436;
}
}
}
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4986889958381653387) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4528038650751114447) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4398799985647202093) ) ) {
result[0] += 2.9336544735924166e-05;
} else {
result[0] += -0.0031050571961654953;
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4779448509216309149) ) ) {
result[0] += 0.006194465180171013;
} else {
result[0] += 0.0012833718409833593;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.5632229149341584362) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.541062772274017445) ) ) {
result[0] += -0.0003578648223047911;
} else {
result[0] += -0.00666420337181796;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.5981110632419587292) ) ) {
result[0] += 0.004069487733048881;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.6729570627212525524) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.6225700080394745983) ) ) {
result[0] += 0.0008715537280468238;
} else {
result[0] += -0.0035112325492590774;
}
} else {
result[0] += 0.00016302483955145;
}
}
}
}
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.001050020335242152431) ) ) {
result[0] += 0.0005206118925426262;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.9159310758113862194) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.883790820837020985) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.8160232603549958386) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.6729570627212525524) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.6502608656883240856) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2133477851748466769) ) ) {
result[0] += -0.00011446599179829094;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2280135601758957187) ) ) {
result[0] += 0.006837017284740049;
} else {
result[0] += -4.886867063109519e-05;
}
}
} else {
result[0] += -0.002183013835879711;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.6892388761043549694) ) ) {
result[0] += 0.0022839376546808167;
} else {
result[0] += 0.0003991530824849848;
}
}
} else {
result[0] += -0.0013311007210842346;
}
} else {
result[0] += 0.0018345572587489954;
}
} else {
result[0] += -0.0009211412742507756;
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
