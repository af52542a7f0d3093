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
return 5;
}
const char* get_threshold_type(void) {
return "float64";
}
const char* get_leaf_output_type(void) {
return "float64";
}
void predict(union Entry* data, int pred_margin, double* result) {
unsigned int tmp;
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1061388887465000291) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.0414006300270557473) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.01960579026490450252) ) ) {
result[0] += 0.1691702286708658;
} else {
result[0] += 0.1402939829050523;
}
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.05964225530624390342) ) ) {
result[0] += 0.10584038948684879;
} else {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.07936735823750497298) ) ) {
result[0] += 0.0790267014353475;
} else {
result[0] += 0.053485353387069515;
}
}
}
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1855508238077163974) ) ) {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1262520849704742709) ) ) {
result[0] += 0.02636707362654684;
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1391049996018410007) ) ) {
result[0] += -0.00416037482170975;
} else {
result[0] += -0.02932930647938016;
}
}
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.277714505791664179) ) ) {
result[0] += -0.06473309941110479;
} else {
result[0] += -0.09422749005059018;
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.02163098938763141979) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.005374999949708581838) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.001960105379112065272) ) ) {
result[0] += -0.06634747831052966;
} else {
result[0] += -0.044676403775252733;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.00930857285857200796) ) ) {
result[0] += -0.020616392633212726;
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01820500008761883129) ) ) {
result[0] += 0.007959260365562732;
} else {
result[0] += 0.028727010549452342;
}
}
}
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.09308916330337525802) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.04382734373211861351) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.02766235172748566021) ) ) {
result[0] += 0.039882668364269305;
} else {
result[0] += 0.06542381980388916;
}
} else {
result[0] += 0.1061972832519127;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1268551200628280917) ) ) {
result[0] += 0.13983841374983622;
} else {
result[0] += 0.17127324948493727;
}
}
}
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.315822556614875849) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1935549974441528598) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1155921891331672807) ) ) {
result[0] += 0.1812800315825895;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.144161783158779172) ) ) {
result[0] += 0.15741908825068998;
} else {
result[0] += 0.13566431887903035;
}
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2643436789512634832) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.232601337134838132) ) ) {
result[0] += 0.1074262255216585;
} else {
result[0] += 0.08759252210281056;
}
} else {
result[0] += 0.057419720842341586;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.4234802871942520697) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.3624150007963181097) ) ) {
result[0] += 0.027752379579144962;
} else {
result[0] += -0.003644390838771435;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.4722350090742111761) ) ) {
result[0] += -0.033166374609798425;
} else {
result[0] += -0.05101665089257137;
}
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1292699053883552829) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.03502721898257733085) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.01884608902037144054) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.007103334413841367635) ) ) {
result[0] += -0.02845255460397654;
} else {
result[0] += -0.02131715842209756;
}
} else {
result[0] += -0.0061239025888712205;
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.07558269426226617294) ) ) {
result[0] += 0.008721638190904253;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1073463745415210863) ) ) {
result[0] += 0.03063908142743765;
} else {
result[0] += 0.050830190880037325;
}
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2052534222602844516) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1620659902691841403) ) ) {
result[0] += 0.0717351183072341;
} else {
result[0] += 0.09859351867830436;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2628429979085922796) ) ) {
result[0] += 0.1283598726999573;
} else {
result[0] += 0.15146463298150953;
}
}
}
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.09912047162652017074) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.03133540973067284324) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.01020500017330050642) ) ) {
result[0] += 0.045346624471216866;
} else {
result[0] += 0.03157289157535993;
}
} else {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.0684751048684120317) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.05333938263356686332) ) ) {
result[0] += 0.020218607095293682;
} else {
result[0] += 0.013274533670610432;
}
} else {
result[0] += 0.0006062856821419597;
}
}
} else {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.2251677140593529025) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1487962007522583285) ) ) {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1161215342581272264) ) ) {
result[0] += -0.013931877915272527;
} else {
result[0] += -0.026241426394618655;
}
} else {
result[0] += -0.04106074370488214;
}
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.2605677992105484564) ) ) {
result[0] += -0.05568354261705163;
} else {
result[0] += -0.0627477501413302;
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03393772989511490562) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.006565000163391233358) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0005550000059884042632) ) ) {
result[0] += -0.028324799658288158;
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.003515000105835497813) ) ) {
result[0] += -0.02162078295444365;
} else {
result[0] += -0.012218881737843124;
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01335374126210808927) ) ) {
result[0] += -0.0011003896689697856;
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.02458851877599954952) ) ) {
result[0] += 0.01030819829582734;
} else {
result[0] += 0.0161059881254824;
}
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.06617240235209466415) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.05282831005752087333) ) ) {
result[0] += 0.0318579033433402;
} else {
result[0] += 0.0432888025485276;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1387883871793747226) ) ) {
result[0] += 0.05491071523659888;
} else {
result[0] += 0.06803424280633528;
}
}
}
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.3321350663900375921) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2035795822739601413) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1287470385432243625) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.05353752337396145561) ) ) {
result[0] += 0.0766126736998558;
} else {
result[0] += 0.06785359311317572;
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.173239268362522153) ) ) {
result[0] += 0.05835189557828395;
} else {
result[0] += 0.04812661884986775;
}
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2839999943971634466) ) ) {
result[0] += 0.03606207713929186;
} else {
result[0] += 0.018894044201063418;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.4003750085830689032) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.3783681839704514105) ) ) {
result[0] += 0.008421422548172235;
} else {
result[0] += 0.0012011419135352995;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.4520400017499924261) ) ) {
result[0] += -0.01066646197675093;
} else {
result[0] += -0.0203290460108219;
}
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1152257323265075822) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.05098829790949822166) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.0123111032880842703) ) ) {
result[0] += -0.011265948059412244;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.03955644927918911674) ) ) {
result[0] += -0.005647482559840109;
} else {
result[0] += -0.0004864840808982303;
}
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.09696860238909722762) ) ) {
result[0] += 0.008842850115941978;
} else {
result[0] += 0.019812772978667306;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2195785120129585544) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1775410398840904513) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1494981050491333285) ) ) {
result[0] += 0.02463756259254543;
} else {
result[0] += 0.032879153740376726;
}
} else {
result[0] += 0.04345012762360683;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2313713282346725741) ) ) {
result[0] += 0.050429950351349735;
} else {
result[0] += 0.060196187575514024;
}
}
}
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.09067217633128167587) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.02734559774398804058) ) ) {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.004794999957084656629) ) ) {
result[0] += 0.019861051815247496;
} else {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.01960579026490450252) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.01367097720503807241) ) ) {
result[0] += 0.013185757866935583;
} else {
result[0] += 0.008575313833045398;
}
} else {
result[0] += 0.016009271804597113;
}
}
} else {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.07197972759604455428) ) ) {
result[0] += 0.007440637448953765;
} else {
result[0] += 0.0017605530059755328;
}
}
} else {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.2194521576166153232) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1533836498856544772) ) ) {
result[0] += -0.009056867527281201;
} else {
result[0] += -0.016050484250210488;
}
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.2422299981117248813) ) ) {
result[0] += -0.01953641193903639;
} else {
result[0] += -0.024916878777472114;
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03567093610763550499) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0043715878855437049) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0001128413132391870157) ) ) {
result[0] += -0.011964815159893616;
} else {
result[0] += -0.008722237890429732;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01117149600759148771) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.007760000182315708074) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.005374999949708581838) ) ) {
result[0] += -0.00035284330453477347;
} else {
result[0] += -0.005605871011259608;
}
} else {
result[0] += 0.0003191106291435295;
}
} else {
result[0] += 0.0046055390700214536;
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0721990317106247087) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.05982734449207783439) ) ) {
result[0] += 0.01361628013324293;
} else {
result[0] += 0.017964871830055792;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1053836531937122484) ) ) {
result[0] += 0.021629474952644095;
} else {
result[0] += 0.026982263597199553;
}
}
}
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2975549995899200995) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1612749695777893344) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1030908748507499834) ) ) {
result[0] += 0.030420980668013558;
} else {
result[0] += 0.02476577538957447;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2257445082068443576) ) ) {
result[0] += 0.01936523967866717;
} else {
result[0] += 0.0119186887195252;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.3905368149280548651) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.345214992761611994) ) ) {
result[0] += 0.006542165014809284;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.3624150007963181097) ) ) {
result[0] += -0.0010767306482550676;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.3727643191814423163) ) ) {
result[0] += 0.009041563475999697;
} else {
result[0] += 0.002219498141798005;
}
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.4418773949146271307) ) ) {
result[0] += -0.004133271550892914;
} else {
result[0] += -0.008164438651939327;
}
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.09103318676352502303) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.05757243558764458397) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.002323492895811796622) ) ) {
result[0] += -0.004559621614457598;
} else {
result[0] += -0.0021367546981355947;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.0657695941627025743) ) ) {
result[0] += 0.0019039727902596636;
} else {
result[0] += 0.005827445277932481;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1933181360363960544) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1460363864898681918) ) ) {
result[0] += 0.009278902492253268;
} else {
result[0] += 0.012656660695368348;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2448732778429985324) ) ) {
result[0] += 0.018669782681650902;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3133703768253326971) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2628429979085922796) ) ) {
result[0] += 0.02758502203505486;
} else {
result[0] += 0.02089462071690194;
}
} else {
result[0] += 0.024457144204260112;
}
}
}
}
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.08810999989509583907) ) ) {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.00289400061592459722) ) ) {
result[0] += 0.008810190484819357;
} else {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.0494521688669920037) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.0414006300270557473) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.03640110976994038322) ) ) {
result[0] += 0.004545593471691951;
} else {
result[0] += -0.0024744384039340713;
}
} else {
result[0] += 0.00801597239029344;
}
} else {
result[0] += 0.0016462975465837183;
}
}
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.2142300009727478305) ) ) {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1330699995160103122) ) ) {
result[0] += -0.002926004804528942;
} else {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1855508238077163974) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1714322343468666354) ) ) {
result[0] += -0.005691418481941058;
} else {
result[0] += -0.013475412211035138;
}
} else {
result[0] += -0.002426229571992606;
}
}
} else {
result[0] += -0.009635545863682348;
}
}
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.5058799982070923962) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.4328091144561768133) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.3983250111341476996) ) ) {
result[0] += -0.00157630949331015;
} else {
result[0] += -0.0004519981270100431;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.4489763975143433172) ) ) {
result[0] += 0.0025581897922360166;
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.4865200668573380072) ) ) {
result[0] += 0.005578950199950279;
} else {
result[0] += 0.008123853647287847;
}
}
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.6279032528400422253) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.5585302412509919323) ) ) {
result[0] += 0.011356413464023466;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.5856728553771973766) ) ) {
result[0] += 0.015291714521808452;
} else {
result[0] += 0.01969214947322852;
}
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.6786930859088898815) ) ) {
result[0] += 0.024168566080735872;
} else {
result[0] += 0.027500745046512665;
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.02310193236917257656) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.003049322520382702784) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.000870983611093834151) ) ) {
result[0] += -0.004884073701742337;
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.001960105379112065272) ) ) {
result[0] += -0.0018351969548586447;
} else {
result[0] += -0.00551315627324464;
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.00723500014282763091) ) ) {
result[0] += -0.0013649137382946606;
} else {
result[0] += 0.0009661286110368848;
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0721990317106247087) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03699518926441670158) ) ) {
result[0] += 0.0031979697182763504;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.04382734373211861351) ) ) {
result[0] += 0.009715971133416317;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.04776276461780071952) ) ) {
result[0] += -0.002142470775015681;
} else {
result[0] += 0.006882484024561487;
}
}
}
} else {
result[0] += 0.010525416194355135;
}
}
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.3492300510406494696) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2139169424772262851) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.07070567086338998275) ) ) {
result[0] += 0.013106702745466174;
} else {
result[0] += 0.00943877911693351;
}
} else {
result[0] += 0.0037385094545444877;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.4063549935817719061) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.3624150007963181097) ) ) {
result[0] += -0.0026047911069606642;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.3829150050878525335) ) ) {
result[0] += 0.0033661315865476764;
} else {
result[0] += -0.00024516075372537055;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.4234802871942520697) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.4136955738067627508) ) ) {
result[0] += -0.002791373144576764;
} else {
result[0] += -0.008815183525470182;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.4335165619850159247) ) ) {
result[0] += 0.0028456225156824875;
} else {
result[0] += -0.003244164765874163;
}
}
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.08476569876074792342) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.0447406563907861779) ) ) {
result[0] += -0.0017733971744824258;
} else {
result[0] += 0.001166901203089366;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2257439494132995883) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1839210838079452792) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1073463745415210863) ) ) {
result[0] += 0.005968125384371828;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1208232194185257097) ) ) {
result[0] += 0.00027299480215232404;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1620659902691841403) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.154912680387496976) ) ) {
result[0] += 0.004928101768267125;
} else {
result[0] += 0.010246183728844288;
}
} else {
result[0] += 0.002786993359267841;
}
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2052534222602844516) ) ) {
result[0] += 0.010060582472344506;
} else {
result[0] += 0.004278311931197638;
}
}
} else {
result[0] += 0.009649800972470857;
}
}
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.08464217558503152328) ) ) {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.001080000016372651079) ) ) {
result[0] += 0.004259754872219585;
} else {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.07936735823750497298) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.07605343312025071578) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.02542769536375999798) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.01960579026490450252) ) ) {
result[0] += 0.0013625881229926387;
} else {
result[0] += 0.0044888657592761574;
}
} else {
result[0] += 0.000954336134862872;
}
} else {
result[0] += -0.0048504155169633596;
}
} else {
result[0] += 0.005555666102602473;
}
}
} else {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.2498478665947914401) ) ) {
result[0] += -0.0018719824657834729;
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.277714505791664179) ) ) {
result[0] += -0.006843362048073412;
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.2846272736787796576) ) ) {
result[0] += 0.004207178925142864;
} else {
result[0] += -0.004229599835887099;
}
}
}
}
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.5226272046566010632) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.4393630772829056341) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.4166962206363678534) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.3841118067502976019) ) ) {
result[0] += -0.000637645545269902;
} else {
result[0] += -0.0003559993668667066;
}
} else {
result[0] += 0.0005524261403115815;
}
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.4865200668573380072) ) ) {
result[0] += 0.0017132063666488206;
} else {
result[0] += 0.0030938775648004634;
}
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.6279032528400422253) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.5856728553771973766) ) ) {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.5359111428260804333) ) ) {
result[0] += 0.00455527027325991;
} else {
result[0] += 0.0061641509291094606;
}
} else {
result[0] += 0.007972930381688764;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.6786930859088898815) ) ) {
result[0] += 0.00934609895896315;
} else {
result[0] += 0.011231681125623437;
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01530243176966905767) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.001250698813237250068) ) ) {
result[0] += -0.0020391848114201657;
} else {
result[0] += -0.0004610325175588315;
}
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.07696000114083291488) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01820500008761883129) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01669439766556024898) ) ) {
result[0] += 0.002487314748909659;
} else {
result[0] += 0.006641272986452435;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01896178349852562298) ) ) {
result[0] += -0.0032424153963721983;
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.04013784788548947075) ) ) {
result[0] += 0.0009748298059519447;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.04382734373211861351) ) ) {
result[0] += 0.006251338244940203;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.04776276461780071952) ) ) {
result[0] += -0.0008467603109874103;
} else {
result[0] += 0.0025460787976576272;
}
}
}
}
}
} else {
result[0] += 0.004377047997279693;
}
}
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2906711250543594915) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1612749695777893344) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01188096590340137655) ) ) {
result[0] += 0.007288709940015807;
} else {
result[0] += 0.004435452671834553;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1935549974441528598) ) ) {
result[0] += -0.0007047750732540138;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2139169424772262851) ) ) {
result[0] += 0.006517461724796045;
} else {
result[0] += 0.002689762415702336;
}
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.3871054947376251776) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.315822556614875849) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.3041555136442185003) ) ) {
result[0] += 0.0007201587731624722;
} else {
result[0] += -0.004507292325987317;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.3251835554838181097) ) ) {
result[0] += 0.006457847375591563;
} else {
result[0] += 0.0009310521384442917;
}
}
} else {
result[0] += -0.0012684557090131715;
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.0657695941627025743) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)1.00000001800250948e-35) ) ) {
result[0] += -0.0007705548994987572;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.01884608902037144054) ) ) {
result[0] += 0.00019976267225912847;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.02393454685807228435) ) ) {
result[0] += -0.004006563807046844;
} else {
result[0] += -0.00029187920604632246;
}
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2005212157964706698) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.07558269426226617294) ) ) {
result[0] += 0.00491131916816812;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.08340955153107644515) ) ) {
result[0] += -0.0023605907296403916;
} else {
result[0] += 0.001769633983139611;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2052534222602844516) ) ) {
result[0] += 0.006815302177983539;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2155999988317489902) ) ) {
result[0] += 0.0004424395578412554;
} else {
result[0] += 0.003831414918966923;
}
}
}
}
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1102962009608745714) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1061388887465000291) ) ) {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.007174743805080653104) ) ) {
result[0] += 0.0017395774055250998;
} else {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.09454499930143357711) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.0414006300270557473) ) ) {
result[0] += -5.7348614511644255e-05;
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.04659886844456196525) ) ) {
result[0] += 0.0055120085421093345;
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.05964225530624390342) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.05784499831497669914) ) ) {
result[0] += -0.0007776656946180731;
} else {
result[0] += -0.006333560053969764;
}
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.06199656240642071464) ) ) {
result[0] += 0.0071835388657096435;
} else {
result[0] += 0.0007129878043408123;
}
}
}
}
} else {
result[0] += -0.002925279346663818;
}
}
} else {
result[0] += 0.005320916401791505;
}
} else {
result[0] += -0.0013581705666640676;
}
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.5226272046566010632) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.4166962206363678534) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.3068761229515076239) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.2693906575441361029) ) ) {
result[0] += -0.0002456583007425018;
} else {
result[0] += -4.574829924881062e-05;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.3155024647712708075) ) ) {
result[0] += -0.001071896274148266;
} else {
result[0] += -0.00029721415218576563;
}
}
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.4629548639059067328) ) ) {
result[0] += 0.0002744915248092206;
} else {
result[0] += 0.0010606155802420517;
}
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.6279032528400422253) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.5856728553771973766) ) ) {
result[0] += 0.0022073948522876277;
} else {
result[0] += 0.003098566654713916;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.6786930859088898815) ) ) {
result[0] += 0.0036064213918116867;
} else {
result[0] += 0.0046954981149892735;
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0117949997074902075) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.002693664398975670771) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.001960105379112065272) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.001480942592024803378) ) ) {
result[0] += -0.0008279938490630692;
} else {
result[0] += 0.0020604923890421597;
}
} else {
result[0] += -0.003168686559222739;
}
} else {
result[0] += -9.5343658344076e-05;
}
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1488739252090454379) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1268551200628280917) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1171702221035957475) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.09308916330337525802) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.08436610922217370467) ) ) {
result[0] += 0.0007342033913966884;
} else {
result[0] += 0.007486005185534025;
}
} else {
result[0] += -0.002206516535699376;
}
} else {
result[0] += 0.007664045949175488;
}
} else {
result[0] += -0.002074788239935245;
}
} else {
result[0] += 0.0020288271730073823;
}
}
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2502624541521072943) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.232601337134838132) ) ) {
result[0] += 0.00161018232968341;
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2429668903350830356) ) ) {
result[0] += 0.006364967256462251;
} else {
result[0] += 0.0010300413017243807;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2643436789512634832) ) ) {
result[0] += -0.005960600650825249;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.4976000040769577581) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.4722350090742111761) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.4418773949146271307) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2745298445224762518) ) ) {
result[0] += 0.0044454112426800824;
} else {
result[0] += 0.00022804839206433066;
}
} else {
result[0] += -0.0026015548994919708;
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.4849863499403000433) ) ) {
result[0] += 0.004176258386586117;
} else {
result[0] += 0.0011694483164396124;
}
}
} else {
result[0] += -0.000684230899736397;
}
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.06159940175712109306) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.03502721898257733085) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.02794045209884643902) ) ) {
result[0] += -0.0002964800424944738;
} else {
result[0] += 0.0020658519372548007;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.04180679656565190055) ) ) {
result[0] += -0.002145353894165429;
} else {
result[0] += -0.000503965486013162;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2931380718946457464) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2628429979085922796) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2448732778429985324) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.07558269426226617294) ) ) {
result[0] += 0.0019009004950251971;
} else {
result[0] += 0.0007008189875960525;
}
} else {
result[0] += 0.004144712976521987;
}
} else {
result[0] += -0.0004577544846225381;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3133703768253326971) ) ) {
result[0] += 0.003400322120765138;
} else {
result[0] += 0.001628132579285085;
}
}
}
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.163752608001232175) ) ) {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.02335746679455042232) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.01960579026490450252) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.01642327196896076549) ) ) {
result[0] += 0.0006048024404877969;
} else {
result[0] += -0.0030006861652524934;
}
} else {
result[0] += 0.003215804996740866;
}
} else {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1391049996018410007) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.135286651551723508) ) ) {
result[0] += -4.739948219802185e-05;
} else {
result[0] += -0.005108757677850668;
}
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1412330493330955783) ) ) {
result[0] += 0.0050010390002311255;
} else {
result[0] += 0.0006681017504418793;
}
}
}
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1855508238077163974) ) ) {
result[0] += -0.003027365466748805;
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.2016134262084961215) ) ) {
result[0] += 0.004634710217870905;
} else {
result[0] += -0.00077554547684614;
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.04136754199862480857) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03393772989511490562) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03265084512531758049) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.002605351619422436194) ) ) {
result[0] += -0.00036671139257537334;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.005374999949708581838) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.004979999968782068166) ) ) {
result[0] += 0.00033643481607098844;
} else {
result[0] += 0.003524368485321905;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.006033383077010513219) ) ) {
result[0] += -0.0036332325374938035;
} else {
result[0] += -1.273081870466464e-05;
}
}
}
} else {
result[0] += 0.004282557617859606;
}
} else {
result[0] += -0.0015227487105215723;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.04382734373211861351) ) ) {
result[0] += 0.00406357314626163;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.04563926346600056388) ) ) {
result[0] += -0.0018973691796911564;
} else {
result[0] += 0.0007514607663068038;
}
}
}
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.173239268362522153) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.144161783158779172) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.08789302036166192489) ) ) {
result[0] += 0.0013873430658537223;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1155921891331672807) ) ) {
result[0] += -0.0013636522360018586;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1287470385432243625) ) ) {
result[0] += 0.0028279489923308666;
} else {
result[0] += -0.0003779413426664645;
}
}
}
} else {
result[0] += 0.002288479079405247;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1935549974441528598) ) ) {
result[0] += -0.0038155052307922545;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.3378809392452240545) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.3321350663900375921) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2139169424772262851) ) ) {
result[0] += 0.0017141507113236476;
} else {
result[0] += 0.00018761311679690003;
}
} else {
result[0] += 0.002886497921444156;
}
} else {
result[0] += -0.00022063956850129981;
}
}
}
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.5359111428260804333) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.4629548639059067328) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.4045361578464508612) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.3922803252935410101) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.3894612491130829413) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.3825509101152420599) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.3778050094842911322) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.2289718315005302707) ) ) {
result[0] += -9.360767465020792e-05;
} else {
result[0] += -0.00015429376216596975;
}
} else {
result[0] += 0.0001956550973825691;
}
} else {
result[0] += -0.00035199578725172124;
}
} else {
result[0] += 0.0004527978423354733;
}
} else {
result[0] += -0.0005391843025357544;
}
} else {
result[0] += 7.56485862117846e-05;
}
} else {
result[0] += 0.0005502796741397486;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.6786930859088898815) ) ) {
result[0] += 0.0011991980532429192;
} else {
result[0] += 0.0020201885035159004;
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1362988874316215793) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1292699053883552829) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1208232194185257097) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1073463745415210863) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.105303533375263228) ) ) {
result[0] += -0.00011326571416103897;
} else {
result[0] += 0.00431587467952024;
}
} else {
result[0] += -0.0013085855432383674;
}
} else {
result[0] += 0.00287044130881314;
}
} else {
result[0] += -0.004216608823861372;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1494981050491333285) ) ) {
result[0] += 0.00207895720543872;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1737446561455726901) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1620659902691841403) ) ) {
result[0] += 0.001098104483602843;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.167977526783943204) ) ) {
result[0] += -0.003481696187949425;
} else {
result[0] += -0.00038508232310414313;
}
}
} else {
result[0] += 0.000663265821512921;
}
}
}
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.2970007807016373236) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.277714505791664179) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.2680998295545578558) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.2251677140593529025) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.2105415239930153171) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1855508238077163974) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1808448657393455783) ) ) {
result[0] += 8.948336530227093e-05;
} else {
result[0] += -0.0033985539001575972;
}
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1928583979606628696) ) ) {
result[0] += 0.003679892738927751;
} else {
result[0] += 0.00015417088711846565;
}
}
} else {
result[0] += -0.00173325420292683;
}
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.2329224050045013705) ) ) {
result[0] += 0.004571799410157021;
} else {
result[0] += 1.928805999255118e-06;
}
}
} else {
result[0] += -0.004584887529490515;
}
} else {
result[0] += 0.0031254918037474473;
}
} else {
result[0] += -0.0005618801661919316;
}
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02359610795974731792) ) ) {
result[0] += 0.001189586280703742;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.4063549935817719061) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.4003750085830689032) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.05353752337396145561) ) ) {
result[0] += -0.0009643454871133845;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1030908748507499834) ) ) {
result[0] += 0.0010469264279326961;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1155921891331672807) ) ) {
result[0] += -0.002030615663827747;
} else {
result[0] += 0.0001360371850918972;
}
}
}
} else {
result[0] += 0.0015810799278102956;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.4234802871942520697) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.4190743267536163885) ) ) {
result[0] += -0.0012826090078287514;
} else {
result[0] += -0.004236957451878155;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.4277140647172928412) ) ) {
result[0] += 0.0036878742990113463;
} else {
result[0] += -0.00010471930111658433;
}
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01481999969109893019) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.00930857285857200796) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.008195443544536830729) ) ) {
result[0] += -0.00011995266853091774;
} else {
result[0] += 0.006441503396300781;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01005058363080024893) ) ) {
result[0] += -0.0036254414122877145;
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01335374126210808927) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01212769513949752027) ) ) {
result[0] += -0.00039004947359307665;
} else {
result[0] += 0.0019225542117455158;
}
} else {
result[0] += -0.0012008703439052109;
}
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01820500008761883129) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01759326178580522884) ) ) {
result[0] += 0.0009952931133378666;
} else {
result[0] += 0.003290040908741707;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01984999980777502407) ) ) {
result[0] += -0.0017672335832586749;
} else {
result[0] += 0.0002431646838405506;
}
}
}
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.0006524380005430431258) ) ) {
result[0] += 0.0005140112440704832;
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.01020500017330050642) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.007890000008046628779) ) ) {
result[0] += 4.170855502377857e-05;
} else {
result[0] += -0.0022309872529932243;
}
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.01217000000178814108) ) ) {
result[0] += 0.003254370101955193;
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.01571362279355526317) ) ) {
result[0] += 0.0008132570289325675;
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.01960579026490450252) ) ) {
result[0] += -0.001085954257388475;
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.02154138870537281383) ) ) {
result[0] += 0.0022093144392806895;
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.0414006300270557473) ) ) {
result[0] += -0.0005237346127823441;
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.04448927938938141563) ) ) {
result[0] += 0.0033069425819093365;
} else {
result[0] += -7.172241054022552e-05;
}
}
}
}
}
}
}
}
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.5359111428260804333) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.412454903125762995) ) ) {
result[0] += -4.48356449069782e-05;
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.4865200668573380072) ) ) {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.4328091144561768133) ) ) {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.4166962206363678534) ) ) {
result[0] += 5.144324985760008e-05;
} else {
result[0] += 0.00039665699228469913;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.4393630772829056341) ) ) {
result[0] += -0.0002092974714999044;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.4489763975143433172) ) ) {
result[0] += 0.00030242974672893265;
} else {
result[0] += -9.570850733747907e-05;
}
}
}
} else {
result[0] += 0.00022104734091328216;
}
}
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.7428119480609894909) ) ) {
result[0] += 0.0004998584316242153;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.8017811179161072888) ) ) {
result[0] += 0.0012257930344376682;
} else {
result[0] += 0.0008571463313415786;
}
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.001011765387374907949) ) ) {
result[0] += -8.221298301514578e-05;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.01884608902037144054) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.01644707005470991482) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.007103334413841367635) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.004813151434063912305) ) ) {
result[0] += 0.00019241356125976623;
} else {
result[0] += 0.0022290762410642406;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.007722216425463558111) ) ) {
result[0] += -0.001329389957919052;
} else {
result[0] += 0.0003109580965011028;
}
}
} else {
result[0] += 0.0022125181695758197;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.0257933000102639233) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.02168349642306566585) ) ) {
result[0] += -0.0023670125681746865;
} else {
result[0] += -0.0008924291061703115;
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2802625894546509344) ) ) {
result[0] += 9.373860922546615e-05;
} else {
result[0] += 0.00035140517728191956;
}
}
}
}
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1612749695777893344) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.144161783158779172) ) ) {
result[0] += 0.00019797725789825094;
} else {
result[0] += 0.0020773337558259806;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1935549974441528598) ) ) {
result[0] += -0.0009786272444703755;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.3041555136442185003) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2839999943971634466) ) ) {
result[0] += -3.627406935172513e-05;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2906711250543594915) ) ) {
result[0] += 0.0032561914752166766;
} else {
result[0] += 0.00019757613126785144;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.315822556614875849) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.3087032884359360296) ) ) {
result[0] += 2.7797034059496304e-05;
} else {
result[0] += -0.004120455603338257;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.3295158296823502142) ) ) {
result[0] += 0.0016866192293581493;
} else {
result[0] += -5.318559404675849e-05;
}
}
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.08104947954416276412) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.02766235172748566021) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.02535256650298834194) ) ) {
result[0] += -4.4203360001227725e-05;
} else {
result[0] += 0.0026431033793213863;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03057684656232595791) ) ) {
result[0] += -0.004281791224493645;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03163116425275803306) ) ) {
result[0] += -0.0016035799043627084;
} else {
result[0] += -1.1196982913296323e-05;
}
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.09308916330337525802) ) ) {
result[0] += 0.002499032171238856;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1053836531937122484) ) ) {
result[0] += -0.0037634420088344714;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1268551200628280917) ) ) {
result[0] += 0.001868264817899987;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1488739252090454379) ) ) {
result[0] += -0.0014850920466759406;
} else {
result[0] += 0.0003043375387849642;
}
}
}
}
}
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.08115356415510179) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.07936735823750497298) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.07356128469109536605) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.05964225530624390342) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.05542165786027909019) ) ) {
result[0] += 5.426553661229878e-05;
} else {
result[0] += -0.0024830244001504084;
}
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.06400999799370767074) ) ) {
result[0] += 0.0030315702070108203;
} else {
result[0] += 0.00040401296531065095;
}
}
} else {
result[0] += -0.0019232967558137119;
}
} else {
result[0] += 0.004010641016143684;
}
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1262520849704742709) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.121079999953508391) ) ) {
result[0] += -0.00015623744569602605;
} else {
result[0] += -0.007164246701097614;
}
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1299949958920479098) ) ) {
result[0] += 0.004722697499996035;
} else {
result[0] += -6.557170179794894e-05;
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.5027250051498414196) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.4722350090742111761) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.4666649997234345038) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.4370799958705902655) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.4234802871942520697) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.4136955738067627508) ) ) {
result[0] += 7.068174389072016e-05;
} else {
result[0] += -0.0012387450301079206;
}
} else {
result[0] += 0.0011511495277621276;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.4520400017499924261) ) ) {
result[0] += -0.001386654445994719;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.4585727751255035956) ) ) {
result[0] += 0.001216480825292694;
} else {
result[0] += -0.0005496840743268147;
}
}
}
} else {
result[0] += -0.0021845928360438847;
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.4901976287364960272) ) ) {
result[0] += 0.0017575112621841839;
} else {
result[0] += 5.371122749029552e-05;
}
}
} else {
result[0] += -8.764722933169253e-05;
}
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.001036546658724546649) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0005550000059884042632) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0003350140468683094328) ) ) {
result[0] += -7.963593665943417e-05;
} else {
result[0] += 0.0013954730138181143;
}
} else {
result[0] += -0.0009766081200085642;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.001960105379112065272) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.001639999973122030713) ) ) {
result[0] += 0.0005909860896373085;
} else {
result[0] += 0.0022954607285967984;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.002156931208446622329) ) ) {
result[0] += -0.0032135042570563253;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.002421780605800450282) ) ) {
result[0] += -0.001195422285141007;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.005374999949708581838) ) ) {
result[0] += 0.00041502449939754903;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.005693317856639624509) ) ) {
result[0] += -0.002601419068130518;
} else {
result[0] += 2.9699732476314345e-05;
}
}
}
}
}
}
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)1.00000001800250948e-35) ) ) {
result[0] += 0.0002972519030579352;
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.004794999957084656629) ) ) {
result[0] += -0.00023071250921858182;
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.006412502611055971059) ) ) {
result[0] += 0.001576667005919074;
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.01020500017330050642) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.008898975793272258586) ) ) {
result[0] += -0.00024348004608569927;
} else {
result[0] += -0.0013669413184712272;
}
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.01297888811677694494) ) ) {
result[0] += 0.0009377032327081011;
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.0414006300270557473) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.03792172484099865654) ) ) {
result[0] += 4.441141450164497e-05;
} else {
result[0] += -0.002572683909679257;
}
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.04302184283733368614) ) ) {
result[0] += 0.0022656308347964054;
} else {
result[0] += 1.5530240685306696e-07;
}
}
}
}
}
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.09103318676352502303) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.07558269426226617294) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.07048797979950906234) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.05908064357936382988) ) ) {
result[0] += -4.013599218900255e-05;
} else {
result[0] += 0.000542180118744687;
}
} else {
result[0] += 0.0018716450121246452;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.07898724451661111312) ) ) {
result[0] += -0.002795358185267105;
} else {
result[0] += -0.0001591677714311747;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.09696860238909722762) ) ) {
result[0] += 0.0024814102568172956;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1014780886471271654) ) ) {
result[0] += -0.0022483342632421267;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1073463745415210863) ) ) {
result[0] += 0.0015803114858334247;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1119293831288814683) ) ) {
result[0] += -0.00133135182965946;
} else {
result[0] += 0.00016387769188088677;
}
}
}
}
}
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2502624541521072943) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.232601337134838132) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2257445082068443576) ) ) {
result[0] += 0.0001312968378741972;
} else {
result[0] += -0.0019000492563140958;
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2429668903350830356) ) ) {
result[0] += 0.00242785703572963;
} else {
result[0] += 0.00027423798435851526;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2643436789512634832) ) ) {
result[0] += -0.0026455348867556495;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2745298445224762518) ) ) {
result[0] += 0.0015419344100532854;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2839999943971634466) ) ) {
result[0] += -0.001230753153099489;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2906711250543594915) ) ) {
result[0] += 0.0014263604085519685;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.3624150007963181097) ) ) {
result[0] += -0.0002837029354764929;
} else {
result[0] += 1.5508790304774657e-05;
}
}
}
}
}
}
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.6279032528400422253) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.4045361578464508612) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.3983250111341476996) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.09068288654088975387) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.07871226966381074386) ) ) {
result[0] += -2.273473915865094e-05;
} else {
result[0] += -0.00031938464602046496;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1557391360402107516) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1431716158986091891) ) ) {
result[0] += 3.626927319864908e-05;
} else {
result[0] += 0.00020166366586604919;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1871849969029426852) ) ) {
result[0] += -0.00017833984757647755;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.2193413227796554843) ) ) {
result[0] += 0.00014373459708221992;
} else {
result[0] += -2.6803800913123376e-05;
}
}
}
}
} else {
result[0] += -0.0003181225161640898;
}
} else {
result[0] += 7.777260571163498e-05;
}
} else {
result[0] += 0.00037992809146455;
}
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.3205889314413071234) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.277714505791664179) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.2605677992105484564) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.2251677140593529025) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.2105415239930153171) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1855508238077163974) ) ) {
result[0] += -2.23659004954867e-06;
} else {
result[0] += 0.0006694800941434664;
}
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.2142300009727478305) ) ) {
result[0] += -0.0018470548133318696;
} else {
result[0] += -8.672172714508473e-06;
}
}
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.2329224050045013705) ) ) {
result[0] += 0.0020034809708440915;
} else {
result[0] += 0.0003989580576436753;
}
}
} else {
result[0] += -0.0013233730956621306;
}
} else {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.2970007807016373236) ) ) {
result[0] += 0.0013757790458431658;
} else {
result[0] += 1.1636186381985963e-05;
}
}
} else {
result[0] += -0.00018359384958185928;
}
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.357376441359520014) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.315822556614875849) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.3087032884359360296) ) ) {
result[0] += 5.434530038262341e-05;
} else {
result[0] += -0.0014877698504120497;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.3251835554838181097) ) ) {
result[0] += 0.0015794352703292723;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.3321350663900375921) ) ) {
result[0] += -0.000279938208846998;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.3378809392452240545) ) ) {
result[0] += 0.0013826558909406583;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.345214992761611994) ) ) {
result[0] += -0.0007781161372415785;
} else {
result[0] += 0.0008207943368350974;
}
}
}
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.3624150007963181097) ) ) {
result[0] += -0.003959214452297752;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.3666328042745590765) ) ) {
result[0] += 0.0032076903500128534;
} else {
result[0] += -3.332784909752276e-05;
}
}
}
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1102962009608745714) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1061388887465000291) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1013850010931491991) ) ) {
result[0] += 2.6890264396876915e-05;
} else {
result[0] += -0.0028127438278084515;
}
} else {
result[0] += 0.0021518349539954144;
}
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1262520849704742709) ) ) {
result[0] += -0.0012309108204639407;
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1330699995160103122) ) ) {
result[0] += 0.0014603082814812908;
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1391049996018410007) ) ) {
result[0] += -0.0015786357827892062;
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1448155269026756564) ) ) {
result[0] += 0.0014543854622078125;
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1487962007522583285) ) ) {
result[0] += -0.0032800808612565317;
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1568519026041031161) ) ) {
result[0] += 0.0015413384685410301;
} else {
result[0] += -6.432292563230603e-05;
}
}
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
