// Does the sums of a trader's turn. Amounts are cut to what may be sold and what can be paid for,
// so the letter asks for just what it will get.
"use strict";
window.jikaiOrders.deal = (currencies, trader, picks) => {
  const cuts = [];

  function units(side, currency, most) {
    const asked = Number(picks[`${side} ${currency.name}`] ?? 0);
    const allowed = Math.max(0, Math.min(Math.floor(asked) || 0, most));
    if (allowed !== asked) cuts.push({ currency: currency.name, units: allowed });
    return allowed;
  }

  const sales = currencies
    .map((currency, i) => ({ currency, units: units("sell", currency, trader.maySell[i]) }))
    .filter((sale) => sale.units > 0);
  const raised = sales.reduce((sum, sale) => sum + sale.units * sale.currency.price, 0);
  const forSale = currencies.filter((currency) => !sales.some((sale) => sale.currency === currency));
  const rest = forSale.find((currency) => currency.name === picks.rest);

  let left = raised;
  const purchases = [];
  for (const currency of raised > 0 ? forSale.filter((c) => c !== rest) : []) {
    const bought = units("buy", currency, Math.floor(left / currency.price));
    if (bought > 0) purchases.push({ currency, units: bought, line: currency.buy });
    left -= bought * currency.price;
  }
  // Whatever is left buys more of the last currency named, so the letter says so.
  const last = rest && left >= rest.price ? { currency: rest, units: 0 } : purchases.pop();
  if (last) {
    const more = Math.floor(left / last.currency.price);
    purchases.push({ currency: last.currency, units: last.units + more, line: last.currency.buyRest });
    left -= more * last.currency.price;
  }
  return { sales, raised, forSale, rest, purchases, left, cuts };
};
