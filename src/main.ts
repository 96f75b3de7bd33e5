// Each registers itself as it loads, in this order.
import "./table/self-test/register.ts";
import "./table/register.ts";
import "./irontithe/register.ts";
import "./companions/weapon-mastery/register.ts";
import "./companions/enhancements/register.ts";
import "./companions/two-kingdoms/register.ts";
import "./companions/six-attributes/register.ts";
