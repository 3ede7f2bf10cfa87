// The editor of a trader's orders: a box for each sale and purchase, and what they come to.
"use strict";
window.jikaiOrders.editor = (() => {
  const { deal, sheet: { market } } = window.jikaiOrders;
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const money = (cents) => market.money.replace("{number}", () => (cents / 100).toFixed(2).replace(".", market.decimalMark));
  let dealt;

  function field(id, label, control) {
    const row = make("div", { className: "trade" });
    const help = make("span", { id: `${id}-help`, className: "small" });
    control.id = id;
    control.setAttribute("aria-describedby", help.id);
    row.append(make("label", { htmlFor: id, textContent: label }), control, help);
    return { row, control, help };
  }

  const amounts = (side) => market.currencies.map((currency, i) => ({
    currency,
    key: `${side} ${currency.name}`,
    ...field(`${side}-${i}`, currency.name, make("input", { type: "number", min: 0, inputMode: "numeric", placeholder: "0" })),
  }));

  function group(title, fields, sum) {
    const set = make("fieldset");
    set.append(make("legend", { textContent: title }), ...fields.map(({ row }) => row), sum);
    return set;
  }

  function outcome({ purchases, left }) {
    if (purchases.length === 0) return "";
    const list = purchases.map(({ currency, units }) => jikaiSay("sheet.purchase", { units, currency: currency.name }));
    return jikaiSay("sheet.buys", { purchases: list.join(", "), money: money(left) });
  }

  function open(name, picks, changed) {
    const trader = market.traders.find((t) => t.name === name);
    if (!trader) return;
    const [sales, purchases] = [amounts("sell"), amounts("buy")];
    const rest = { key: "rest", ...field("rest", jikaiSay("sheet.rest"), make("select")) };
    rest.control.append(new Option(jikaiSay("sheet.choose"), ""), ...market.currencies.map((c) => new Option(c.name, c.name)));
    const [raised, bought] = ["raised", "bought"].map((id) => make("output", { id }));

    function show() {
      dealt = deal(market.currencies, trader, picks);
      purchases.forEach(({ currency, control, help }, i) => {
        const isSold = !dealt.forSale.includes(currency);
        control.disabled = isSold || currency === dealt.rest;
        rest.control.options[i + 1].disabled = isSold;
        help.textContent = jikaiSay("sheet.would_buy", { price: money(currency.price), units: Math.floor(dealt.raised / currency.price) });
      });
      rest.control.value = dealt.rest?.name ?? "";
      raised.value = jikaiSay("sheet.raised", { money: money(dealt.raised) });
      bought.value = outcome(dealt);
    }

    sales.forEach(({ currency, control, help }, i) => {
      control.max = trader.maySell[i];
      help.textContent = jikaiSay("sheet.holding", { price: money(currency.price), held: trader.holds[i], most: trader.maySell[i] });
    });
    for (const { key, control } of [...sales, ...purchases, rest]) {
      control.value = picks[key] ?? "";
      control.addEventListener("input", () => {
        picks[key] = control.value;
        show();
        changed();
      });
    }
    document.getElementById("orders").replaceChildren(
      group(jikaiSay("sheet.sell"), sales, raised),
      group(jikaiSay("sheet.buy"), [...purchases, rest], bought),
    );
    show();
  }

  function read() {
    const { sales, purchases, cuts } = dealt;
    const remarks = cuts.map((cut) => jikaiSay("sheet.cut", cut));
    if (purchases.length === 0) {
      remarks.push(sales.length > 0 ? jikaiSay("sheet.name_purchase") : jikaiSay("sheet.stand_pat"));
      return { orders: [market.standPat], missing: remarks.join(" ") };
    }
    const lines = [...sales, ...purchases].map(({ currency, units, line = currency.sell }) => line.replace("{number}", units));
    return { orders: [lines.join("\n")], missing: remarks.join(" ") };
  }

  return { open, read };
})();
